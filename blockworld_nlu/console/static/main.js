// Starts the page: its parts, the keys that work everywhere, and the state of the connection.

import "./answer.js";
import { stop, type } from "./command.js";
import "./corpus.js";
import { byId, setText } from "./dom.js";
import { letGo } from "./dragging.js";
import "./files.js";
import { endLesson } from "./lesson.js";
import "./plan.js";
import { connect } from "./server.js";
import { state, update, watch } from "./store.js";
import "./tools.js";

function escape() {
  // With no connection, the page cannot know that the arm is still.
  if (state.history.some((entry) => !entry.is_final) || (state.robot && state.offline)) stop();
  else if (state.drag) letGo();
  else if (state.lesson) endLesson();
  else if (document.activeElement === byId("command")) type("");
  else update({ selected: "" });
}

document.onkeydown = (event) => {
  if (event.key === "Escape") escape();
  if (event.key === "/" && !event.target.matches("input, select")) {
    event.preventDefault();
    byId("command").focus();
  }
};

watch(["offline", "trouble", "robot", "namespace"], () => {
  const trouble = state.offline || state.trouble;
  const robot = `● Robot${state.namespace === "/" ? "" : ` ${state.namespace}`}`;
  setText(byId("attached"), state.offline ? "✕ Offline" : state.robot ? robot : "○ No robot");
  setText(byId("trouble"), trouble);
  byId("trouble").hidden = !trouble;
  byId("table").classList.toggle("troubled", Boolean(trouble));
});

connect();
