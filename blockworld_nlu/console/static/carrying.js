// A block in the user's hand. The server says where it would land, and whether it can.

import { byId, notify, svg } from "./dom.js";
import { drawMoves } from "./ghosts.js";
import { translate } from "./projection.js";
import { ask, attempt, oneAtATime } from "./server.js";
import { drawBlock } from "./shapes.js";
import { canDrag, findBlock, shownScene, state, update, watch } from "./store.js";
import { projection } from "./table.js";

const TURN = Math.PI / 12;

/** Where the block is, after any moves of the lesson. */
export function poseOf(id) {
  const { position, yaw = 0 } =
    state.lesson?.moves.findLast((move) => move.block === id) ?? findBlock(shownScene(), id);
  return { block: id, position, yaw };
}

function requestFor({ block, position, yaw, exact }) {
  const { moves = [], named = [] } = state.lesson ?? {};
  const snap = byId("snap").checked && !exact;
  return { world: shownScene().world, moves, named, snap, drag: { block, position, yaw } };
}

const findLanding = oneAtATime(async () => {
  const { drag } = state;
  const landing = drag && (await ask("landing", requestFor(drag)).catch(() => null));
  if (landing && state.drag?.block === drag.block) update({ drag: { ...state.drag, landing } });
});

/** `drag` is a move, which may be `exact`, and may be drawn `at` a point on its way. */
export function carry(drag) {
  update({ drag: { ...drag, landing: state.drag?.landing } });
  findLanding();
}

export async function drop(drag = state.drag) {
  const { lesson } = state;
  const request = requestFor(drag);
  update({ drag: null });
  const landing = await attempt("landing", request);
  if (!landing || lesson !== state.lesson) return;
  const { moves, message, possible } = landing;
  const { block, position, yaw } = moves.at(-1);
  if (!possible) notify(message);
  else if (lesson) update({ lesson: { ...lesson, moves, message } });
  else await attempt("change", { id: block, changes: { position, yaw } });
}

export const canMoveSelected = () => canDrag() && Boolean(findBlock(shownScene(), state.selected));

/** Anticlockwise for a `sign` of 1. */
export function turnSelected(sign) {
  const pose = state.drag ?? { ...poseOf(state.selected), exact: true };
  (state.drag ? carry : drop)({ ...pose, yaw: pose.yaw + sign * TURN });
}

watch(["drag"], () => {
  const { block: id, at, yaw, landing } = state.drag ?? {};
  const block = findBlock(shownScene(), id);
  const parts = [];
  if (block && landing) {
    const kind = !landing.possible ? "refused" : state.lesson ? "teaching" : "ok";
    parts.push(drawMoves(landing.moves.slice(-1), kind, landing.possible ? "" : "✕"));
  }
  if (block && at) {
    parts.push(
      svg(
        "g",
        { class: "carried", transform: translate(at) },
        drawBlock({ ...block, yaw }, projection()),
      ),
    );
  }
  byId("hand").replaceChildren(...parts);
});
