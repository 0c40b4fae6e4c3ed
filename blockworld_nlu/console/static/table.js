// The blocks on the table. Only what has changed is drawn again, since frames come at 30 Hz.

import { frame } from "./camera.js";
import { byId, svg } from "./dom.js";
import { BLOCK, Projection, points } from "./projection.js";
import { drawBlock } from "./shapes.js";
import { canDrag, shownScene, state, watch } from "./store.js";
import { drawSurface } from "./surface.js";

const CROWD = 30;
const layer = byId("blocks");
const drawn = new Map();
let surfaceKey = "";
let lastCommand;

export const projection = () => new Projection(shownScene().world, state.flat);

/** Whether only the block's front can be seen. */
export const showsOnlyFront = (id) => !state.flat && Boolean(drawn.get(id)?.covered);

/** On a crowded table, all but these blocks fade. With none given, none fades. */
export function bringForward(ids) {
  const fading = ids.size > 0 && drawn.size > CROWD;
  for (const [id, { element }] of drawn) element.classList.toggle("aside", fading && !ids.has(id));
}

function isCovered({ position }, raised, size) {
  return raised.some(
    ({ position: [x, y, z] }) =>
      Math.abs(z - position[2] - size) < size / 3 &&
      Math.hypot(x - position[0], y - position[1]) < 0.7 * size,
  );
}

/** With no arm to watch, a move is shown as a hop. */
function hop(element, from, to) {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  const peak = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - 0.8 * BLOCK];
  const frames = [from, peak, to].map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
  element.animate(frames, { duration: 420, easing: "ease-in-out" });
}

function drawBlocks({ world, labels }, view, hopping) {
  const raised = world.blocks.filter((block) => view.levelOf(block.position) > 1);
  const present = world.blocks.map((block, index) => {
    const { id, position, yaw = 0, ...looks } = block;
    const old = drawn.get(id) ?? { element: svg("g", { "data-block": id }) };
    const covered = isCovered(block, raised, view.size);
    const key = JSON.stringify([looks, yaw.toFixed(2), covered, view.key]);
    if (key !== old.key)
      old.element.replaceChildren(svg("title", {}, labels[index]), drawBlock(block, view, covered));
    const at = view.topOf(position);
    if (String(at) !== String(old.at)) {
      old.element.style.transform = `translate(${at[0]}px, ${at[1]}px)`;
      if (hopping && old.at) hop(old.element, old.at, at);
    }
    return [id, { element: old.element, key, at, covered, level: view.levelOf(position) }];
  });
  drawn.clear();
  // The lower and the farther first, so that the others paint over them.
  present.sort(([, one], [, other]) => one.level - other.level || one.at[1] - other.at[1]);
  present.forEach(([id, entry], index) => {
    drawn.set(id, entry);
    if (layer.children[index] !== entry.element)
      layer.insertBefore(entry.element, layer.children[index] ?? null);
  });
  while (layer.children.length > present.length) layer.lastChild.remove();

  const shadow = ({ position, yaw }) => {
    const [x, y] = view.toScreen(position.slice(0, 2));
    return `M${points(view.square(yaw, 1.04).map(([dx, dy]) => [x + dx + 5, y + dy + 4]))}Z`;
  };
  byId("shadows").setAttribute("d", world.blocks.map(shadow).join(""));
  // In whole blocks, so that a rising arm changes the view seldom.
  const reach = (part) => Math.sign(part) * Math.ceil(Math.abs(part) / BLOCK + 0.4) * BLOCK;
  frame(
    present.map(([, { at }]) => at.map(reach)),
    false,
  );
}

watch(["scene", "history", "lesson", "flat", "robot"], () => {
  const scene = shownScene();
  const { classList } = byId("table");
  classList.toggle("movable", canDrag());
  classList.toggle("teaching", Boolean(state.lesson));
  classList.toggle("live", Boolean(state.robot && !state.lesson));
  byId("table").style.visibility = scene ? "" : "hidden";
  if (!scene) return;
  const view = projection();
  const key = JSON.stringify([view.key, scene.step, scene.world.keep_out]);
  if (key !== surfaceKey) drawSurface(scene, view);
  surfaceKey = key;
  const command = state.history.at(-1)?.number;
  drawBlocks(scene, view, !state.robot && command !== lastCommand);
  lastCommand = command;
});
