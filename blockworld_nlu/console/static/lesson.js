// Teaching: the user shows the right moves, and they are saved with the command and its table.

import { type } from "./command.js";
import { byId, notify, setText } from "./dom.js";
import { attempt } from "./server.js";
import { state, update, watch } from "./store.js";

const UNSHOWN = { moves: [], message: "Drag the right block to the right place." };

/** For a preview, or for an entry of the history. */
export async function beginLesson({ number, command, links = [] }) {
  const lesson = await attempt("lesson", number ? { entry: number } : { command });
  if (!lesson) return;
  const named = links.map((link) => link.block).filter(Boolean);
  update({ lesson: { ...lesson, ...UNSHOWN, named }, drag: null, selected: "" });
  byId("table").focus();
}

export function endLesson() {
  update({ lesson: null, drag: null, selected: "" });
  byId("command").focus();
}

byId("lesson-cancel").onclick = endLesson;
byId("lesson-clear").onclick = () => update({ lesson: { ...state.lesson, ...UNSHOWN } });
byId("lesson-save").onclick = async () => {
  const { command, scene, moves, last_moved } = state.lesson;
  byId("lesson-save").disabled = true;
  const saved = await attempt("teach", { command, world: scene.world, moves, last_moved });
  byId("lesson-save").disabled = false;
  if (!saved) return;
  notify(
    `Saved example ${saved.examples} in ${saved.file}. To learn from that file, run blockworld teach.`,
  );
  // Its reading is known to be wrong, so a stray Enter must not run it.
  if (state.text === command) type("");
  endLesson();
};

watch(["lesson"], () => {
  const { lesson } = state;
  byId("lesson").hidden = !lesson;
  if (!lesson) return;
  setText(byId("lesson-command"), `“${lesson.command}”`);
  setText(byId("lesson-moves"), lesson.message);
  byId("lesson-save").disabled = byId("lesson-clear").disabled = !lesson.moves.length;
});
