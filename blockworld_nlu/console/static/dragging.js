// Choosing and carrying blocks on the table, by mouse, finger or keyboard.

import { pan, pointOf } from "./camera.js";
import { canMoveSelected, carry, drop, poseOf, turnSelected } from "./carrying.js";
import { byId } from "./dom.js";
import { canDrag, findBlock, shownScene, state, update } from "./store.js";
import { projection } from "./table.js";

// A press that strays by fewer pixels is a click.
const SLACK = 5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const table = byId("table");
let press = null;

/** The place meant by a block whose top is drawn `at`: over the highest top there, or the table. */
function placeUnder(at, carried) {
  const [{ world }, view] = [shownScene(), projection()];
  const others = world.blocks.filter(({ id }) => id !== carried);
  const tops = others.map(
    ({ id }) => (state.lesson ? poseOf(id) : findBlock(shownScene(), id)).position,
  );
  for (const [x, y, z] of tops.sort((one, other) => other[2] - one[2])) {
    const place = view.toWorld(at, z + view.size / 2);
    const isOver = Math.hypot(place[0] - x, place[1] - y) < view.size / 2;
    if (isOver) return byId("snap").checked ? [x, y] : place;
  }
  return view.toWorld(at, view.floor + view.size);
}

table.onpointerdown = (event) => {
  if (event.button || !event.isPrimary) return;
  const id = event.target.closest("[data-block]")?.dataset.block ?? "";
  press = { id, from: [event.clientX, event.clientY], grabbed: pointOf(event), moved: false };
  if (id) press.top = projection().topOf(findBlock(shownScene(), id).position);
  if (id) update({ selected: id, drag: null });
  table.setPointerCapture(event.pointerId);
};

table.onpointermove = (event) => {
  if (!press || !event.isPrimary) return;
  press.moved ||= Math.hypot(event.clientX - press.from[0], event.clientY - press.from[1]) > SLACK;
  if (!press.moved) return;
  if (!press.id || !canDrag()) return pan(press.grabbed, event);
  if (!findBlock(shownScene(), press.id)) return;
  const at = pointOf(event).map((part, axis) => part - press.grabbed[axis] + press.top[axis]);
  carry({ ...(state.drag ?? poseOf(press.id)), position: [...placeUnder(at, press.id), 0], at });
};

table.onpointerup = (event) => {
  if (!press || !event.isPrimary) return;
  if (state.drag && press.id) drop();
  else if (!press.id && !press.moved) update({ selected: "", drag: null });
  press = null;
};

export function letGo() {
  press = null;
  update({ drag: null });
}

table.onpointercancel = table.onblur = letGo;

function selectNext(by) {
  const ids = shownScene().world.blocks.map((block) => block.id);
  const index = ids.indexOf(state.selected);
  update({
    drag: null,
    selected: ids.at(index < 0 ? Math.min(by, 0) : (index + by) % ids.length) ?? "",
  });
}

table.onkeydown = (event) => {
  const { key, shiftKey } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !shownScene()) return;
  if (key === " ") selectNext(shiftKey ? -1 : 1);
  else if (!canMoveSelected()) return;
  else if (key in ARROWS) {
    const pose = state.drag ?? poseOf(state.selected);
    const [right, away] = ARROWS[key].map(
      (part) => part * shownScene().step * (shiftKey ? 2 : 0.5),
    );
    carry({ ...pose, position: [...projection().shifted(pose.position, right, away), 0] });
  } else if (key === "[" || key === "]") turnSelected(key === "[" ? 1 : -1);
  else if (key === "Enter" && state.drag) drop();
  else return;
  event.preventDefault();
};
