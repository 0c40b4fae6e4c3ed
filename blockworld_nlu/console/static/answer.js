// The answer in words, and the history of outcomes.

import { button, byId, html, setText } from "./dom.js";
import { beginLesson } from "./lesson.js";
import { markUp, respellingsOf } from "./mentions.js";
import { shownAnswer, state, watch } from "./store.js";

const PREVIEWS = { ok: "↵ Ready to run", unsure: "? Would ask", refused: "✕ Would be refused" };
const STATES = {
  received: "… Waiting",
  moving: "▶ Moving",
  succeeded: "✓ Done",
  unsure: "? Question",
  refused: "✕ Refused",
  canceled: "■ Stopped",
  failed: "! Failed",
};

const stateOf = ({ state, phase }) => (STATES[state] ?? state) + (phase ? `: ${phase}` : "");

function showAnswer() {
  const answer = shownAnswer();
  byId("answer").hidden = !answer;
  byId("welcome").hidden = Boolean(answer || state.lesson);
  if (!answer) return;
  byId("answer").dataset.state = answer.state ?? answer.status;
  setText(byId("verdict"), answer.state ? stateOf(answer) : PREVIEWS[answer.status]);
  setText(byId("message"), answer.message);
  byId("reading").replaceChildren(...markUp(answer, state.scene));
  byId("respellings").replaceChildren(
    ...respellingsOf(answer).map(({ text, read_as, sure }) =>
      html(
        "li",
        {},
        html("s", {}, text),
        " → ",
        html("strong", {}, read_as),
        !sure && " (a guess)",
      ),
    ),
  );
  const confidence = byId("confidence");
  confidence.hidden = !answer.links?.length;
  confidence.firstChild.value = answer.confidence ?? 0;
  // Rounded down, since nothing is certain.
  confidence.lastChild.textContent = `${Math.min(99, Math.floor(100 * answer.confidence))}% sure`;
  byId("teach").hidden = answer.state ? !answer.teachable : !state.scene;
  byId("teach").onclick = () => beginLesson(answer);
}

const rows = new Map();

function rowOf(entry) {
  const key = JSON.stringify(entry);
  if (!rows.has(key)) {
    const time = new Date(1000 * entry.time).toLocaleTimeString([], { hourCycle: "h23" });
    rows.set(
      key,
      html(
        "li",
        { "data-state": entry.state },
        html("span", { class: "said" }, entry.command),
        html("time", {}, time),
        html(
          "span",
          { class: "outcome", title: entry.message },
          html("span", { class: "verdict" }, stateOf(entry)),
          " ",
          entry.message,
        ),
        entry.teachable && button("Teach", () => beginLesson(entry)),
      ),
    );
  }
  return rows.get(key);
}

/** Rows that have not changed stay in place, and so keep the keyboard's focus. */
function showHistory() {
  const list = byId("history");
  const wanted = state.history.map(rowOf).reverse();
  for (const [key, row] of rows) {
    if (!wanted.includes(row)) {
      row.remove();
      rows.delete(key);
    }
  }
  wanted.forEach(
    (row, index) =>
      list.children[index] === row || list.insertBefore(row, list.children[index] ?? null),
  );
}

watch(["text", "preview", "history", "question", "lesson"], showAnswer);
watch(["history"], showHistory);
