// Moves, as ghosts and arrows.

import { captionScale } from "./camera.js";
import { svg } from "./dom.js";
import { BLOCK, points, translate } from "./projection.js";
import { drawBlock } from "./shapes.js";
import { findBlock, shownScene } from "./store.js";
import { projection, showsOnlyFront } from "./table.js";

export const caption = (text, [x, y]) =>
  svg("text", { class: "caption", x, y, "font-size": 24 * captionScale() }, text);

/** Bowed upward, and short of both ends, so that it hides neither name. */
function drawArrow(from, to) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 0.44 * BLOCK) return null;
  const [ux, uy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const bow = (ux < 0 ? -1 : 1) * (55 + 0.12 * length);
  const bend = [(from[0] + to[0]) / 2 + uy * bow, (from[1] + to[1]) / 2 - ux * bow];
  const toward = (end, along, aside = 0) => {
    const angle = Math.atan2(bend[1] - end[1], bend[0] - end[0]);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [end[0] + along * cos - aside * sin, end[1] + along * sin + aside * cos];
  };
  const d = `M${toward(from, 52)}Q${bend} ${toward(to, 66)}`;
  const head = points([toward(to, 40), toward(to, 72, 16), toward(to, 72, -16)]);
  return svg(
    "g",
    {},
    svg("path", { class: "arrow-halo", d }),
    svg("path", { class: "arrow", d }),
    svg("polygon", { class: "arrow-head", points: head }),
  );
}

/** `kind` is a state, which gives the style. `note` goes under the last ghost. */
export function drawMoves(moves, kind, note = "") {
  const [scene, view] = [shownScene(), projection()];
  const [ghosts, arrows, notes, places] = [[], [], [], new Map()];
  moves.forEach((move, index) => {
    const block = findBlock(scene, move.block);
    if (!block) return;
    const at = view.topOf(move.position);
    const [x, top] = view.topOf(block.position);
    // Two names, one over the other, cannot be read.
    const isBare = kind === "truth" || Math.hypot(at[0] - x, at[1] - top) < BLOCK / 2;
    const looks = isBare ? { shape: block.shape } : block;
    ghosts.push(
      svg(
        "g",
        { class: "ghost", transform: translate(at) },
        drawBlock({ ...looks, yaw: move.yaw }, view),
      ),
    );
    const start = [x, showsOnlyFront(block.id) ? top + (view.depth + view.rise) / 2 : top];
    arrows.push(drawArrow(places.get(block.id) ?? start, at));
    places.set(block.id, at);
    const words = [
      moves.length > 1 && `move ${index + 1}`,
      index === moves.length - 1 && note,
    ].filter(Boolean);
    const clearance = view.depth / 2 + 18 * captionScale();
    const y = kind === "truth" || index % 2 ? at[1] - clearance : at[1] + view.rise + clearance;
    if (words.length) notes.push(caption(words.join(": "), [at[0], y]));
  });
  return svg("g", { "data-state": kind }, ...ghosts, ...arrows, ...notes);
}
