// A command's text, with each mention marked by the number that its block has on the table.

import { html } from "./dom.js";
import { labelOf } from "./store.js";

/** A reply to "Which one?" gets the links of the earlier command, which are not in its own text. */
const isIn = (letters, { text, span }) => letters.slice(...span).join("") === text;

export function numberedLinks({ links = [] }) {
  const blocks = [...new Set(links.map((link) => link.block).filter(Boolean))];
  return links.map((link) => ({ ...link, number: blocks.indexOf(link.block) + 1 }));
}

export function respellingsOf({ command, respellings = [] }) {
  const letters = [...command];
  return respellings.filter((respelling) => isIn(letters, respelling));
}

function tagOf(link, scene, { asks, choices }) {
  if (asks === "which" && choices?.includes(link.block)) return html("span", { class: "tag" }, "?");
  if (!link.block) return html("span", { class: "tag lost" }, "no such block");
  const label = labelOf(scene, link.block);
  const isSaid = link.text
    .toLowerCase()
    .includes(label.toLowerCase().replace(/^block | block$/, ""));
  const title = `${link.role}: ${label}`;
  return html(
    "span",
    { class: `tag ${link.role}`, title },
    isSaid ? `${link.number}` : `${link.number} ${label}`,
  );
}

export function markUp(answer, scene) {
  // Spans count code points, as JavaScript's strings do not.
  const letters = [...answer.command];
  const links = numberedLinks(answer).filter((link) => isIn(letters, link));
  const respelt = respellingsOf(answer);
  const cuts = [
    ...new Set([0, letters.length, ...[...links, ...respelt].flatMap(({ span }) => span)]),
  ];
  cuts.sort((one, other) => one - other);
  const length = ({ span }) => span[1] - span[0];
  return cuts.slice(1).flatMap((end, index) => {
    const start = cuts[index];
    const covers = ({ span }) => span[0] <= start && end <= span[1];
    const text = letters.slice(start, end).join("");
    const piece = respelt.some(covers) ? html("span", { class: "respelt" }, text) : text;
    const [innermost] = links.filter(covers).sort((one, other) => length(one) - length(other));
    if (!innermost) return [piece];
    // Several steps may share one mention.
    const ending = new Map(
      links.filter(({ span }) => span[1] === end).map((link) => [link.block, link]),
    );
    const mark = html("mark", { class: innermost.block ? innermost.role : "lost" }, piece);
    return [mark, ...[...ending.values()].map((link) => tagOf(link, scene, answer))];
  });
}
