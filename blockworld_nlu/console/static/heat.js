// The heat map of likely places.

import { svg } from "./dom.js";
import { caption } from "./ghosts.js";
import { BLOCK } from "./projection.js";

const LEAST_CAPTIONED = 0.05;
const MOST_CAPTIONED = 3;

/** The `spots` go under the blocks, and the `shares` over them. */
export function drawHeat(places, moves, view) {
  const spots = places.map(({ xy, probability }) => {
    const [cx, cy] = view.toScreen(xy);
    const radius = 0.55 + 0.85 * Math.sqrt(probability);
    const opacity = 0.12 + 0.8 * Math.sqrt(probability);
    return svg("ellipse", { cx, cy, rx: radius * BLOCK, ry: radius * view.depth, opacity });
  });
  // The likeliest rivals get a figure, where it covers no ghost and no other figure.
  const taken = moves.map((move) => move.position);
  const shares = [];
  for (const { xy, probability } of [...places].sort(
    (one, other) => other.probability - one.probability,
  )) {
    if (probability < LEAST_CAPTIONED || shares.length === MOST_CAPTIONED) break;
    if (taken.some(([x, y]) => Math.hypot(x - xy[0], y - xy[1]) < 0.8 * view.size)) continue;
    taken.push(xy);
    const [x, y] = view.toScreen(xy);
    shares.push(caption(`${Math.round(100 * probability)}%`, [x, y - view.rise / 2]));
  }
  return { spots, shares };
}
