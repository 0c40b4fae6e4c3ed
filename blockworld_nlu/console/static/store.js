// The page's state, and who redraws when a part of it changes.

export const state = {
  // From the server.
  robot: null,
  namespace: "/",
  trouble: "",
  scene: null,
  history: [],
  question: null,
  file: null,
  example: null,
  ranked: 0,
  // The page's own. `offline` says why there is no connection.
  offline: "",
  text: "",
  preview: null,
  lesson: null,
  selected: "",
  drag: null,
  flat: false,
};

const watchers = [];

export function update(parts) {
  const changed = Object.keys(parts).filter((name) => state[name] !== parts[name]);
  Object.assign(state, parts);
  for (const { names, redraw } of watchers) {
    if (names.some((name) => changed.includes(name))) redraw(changed);
  }
}

/** Calls `redraw` with the names of all that changed, whenever one of `names` is among them. */
export function watch(names, redraw) {
  watchers.push({ names, redraw });
}

/** A lesson freezes the table as it was when its command was read. */
export const shownScene = () => state.lesson?.scene ?? state.scene;

export const canDrag = () => Boolean(state.lesson || (state.scene && !state.robot));

export const openQuestion = () => state.history.find((entry) => entry.number === state.question);

export const findBlock = (scene, id) => scene?.world.blocks.find((block) => block.id === id);

export const labelOf = (scene, id) =>
  scene?.labels[scene.world.blocks.findIndex((block) => block.id === id)] ?? id;

/** What is being typed, or else the command under way, or else the last one. */
export function shownAnswer() {
  if (state.lesson) return null;
  if (state.text.trim()) return state.preview;
  const underway = state.history.find((entry) => entry.state === "moving");
  return underway ?? openQuestion() ?? state.history.at(-1) ?? null;
}
