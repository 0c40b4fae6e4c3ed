// A block's colour word, as paint.

export const PALETTE = {
  red: "#d63d39",
  orange: "#f08c2e",
  yellow: "#f2d13d",
  green: "#3aa657",
  cyan: "#39c4d8",
  blue: "#2f68d8",
  purple: "#8450c4",
  magenta: "#cc36b2",
  pink: "#f5a3c4",
  brown: "#8a5a3c",
  white: "#fafafa",
  gray: "#939aa3",
  black: "#2a2c31",
};
const WOOD = "#e6c48f";
const pen = document.createElement("canvas").getContext("2d");

/** Its face at any brightness, and an ink that can be read on that. */
export function paintOf(word = "") {
  const name = word.toLowerCase().replace(/[\s-]/g, "");
  // The canvas ignores what is no colour, and gives any other back in hex.
  pen.fillStyle = WOOD;
  pen.fillStyle = Object.hasOwn(PALETTE, name) ? PALETTE[name] : name;
  const hex = pen.fillStyle.startsWith("#") ? pen.fillStyle : WOOD;
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return (brightness) => ({
    face: `rgb(${[red, green, blue].map((part) => Math.round(part * brightness))})`,
    ink: brightness * (0.3 * red + 0.59 * green + 0.11 * blue) > 118 ? "#14171c" : "#fff",
  });
}
