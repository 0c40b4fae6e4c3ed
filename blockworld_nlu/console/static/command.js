// The command box, its preview, and the buttons that reply.

import { button, byId } from "./dom.js";
import { ask, attempt, oneAtATime } from "./server.js";
import { openQuestion, state, update, watch } from "./store.js";

// A moving arm changes the table 30 times a second, and the node has better things to do.
const REFRESH_MS = 300;
const box = byId("command");
let recalled = -1;
let refresh = null;

export function type(text) {
  box.value = text;
  update({ text, ...(text.trim() ? {} : { preview: null }) });
}

const askForPreview = oneAtATime(async () => {
  const command = state.text;
  if (!command.trim() || state.lesson) return;
  const answer = await ask("preview", { command }).catch(({ message }) => ({
    status: "refused",
    message,
    moves: [],
  }));
  if (state.text.trim()) update({ preview: { ...answer, command } });
});

export const stop = () => attempt("command", { command: "stop" });

box.oninput = () => {
  recalled = -1;
  type(box.value);
};

box.onkeydown = (event) => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by || event.isComposing) return;
  event.preventDefault();
  const earlier = [...new Set(state.history.map((entry) => entry.command).reverse())];
  recalled = Math.max(-1, Math.min(earlier.length - 1, recalled + by));
  type(earlier[recalled] ?? "");
};

byId("command-form").onsubmit = async (event) => {
  event.preventDefault();
  const command = box.value;
  if (!command.trim()) return;
  // Cleared first, so that a second Enter cannot run it twice.
  recalled = -1;
  type("");
  if (!(await attempt("command", { command })) && !box.value) type(command);
};

for (const [id, command] of [
  ["confirm", "yes"],
  ["decline", "no"],
]) {
  byId(id).onclick = () => {
    // The button is about to be disabled, which would strand the keyboard.
    if (byId(id).matches(":focus-visible")) box.focus();
    attempt("command", { command, question: state.question });
  };
}
// A double click is one undo.
byId("undo").onclick = ({ detail }) => detail > 1 || attempt("command", { command: "undo" });
byId("stop").onclick = stop;

function showControls() {
  // Confirm means the move that is on show, and typing shows another.
  const canReply =
    openQuestion()?.asks === "yes_or_no" && !state.text.trim() && !state.lesson && !state.offline;
  byId("confirm").disabled = byId("decline").disabled = !canReply;
  box.disabled = byId("run").disabled = byId("undo").disabled = Boolean(state.lesson);
}

let sampled = "";

function showSamples() {
  const labels = [...new Set(state.scene?.labels)].slice(0, 3);
  if (String(labels) === sampled) return;
  sampled = String(labels);
  const [one, two, three = one] = labels.map((label) =>
    label.replace(/^.* (block|prism)$/, "the $&"),
  );
  const samples = two
    ? [`put ${one} left of ${two}`, `swap ${two} and ${three}`, `move ${one} two spaces north`]
    : [];
  byId("samples").replaceChildren(
    ...samples.map((text) =>
      button(text, () => {
        type(text);
        box.focus();
      }),
    ),
  );
}

watch(["text", "question", "lesson", "example"], askForPreview);
watch(["scene", "history", "trouble", "offline"], () => {
  refresh ??= setTimeout(
    () => {
      refresh = null;
      askForPreview();
    },
    state.robot ? REFRESH_MS : 0,
  );
});
watch(["text", "history", "question", "lesson", "offline"], showControls);
watch(["scene"], showSamples);
