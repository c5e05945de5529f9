import { count, people as persons } from "../../common/counts.en.js";

const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
/** @param {number} n */
const rank = (n) => `${n}${ENDINGS[ordinals.select(n)]} choice`;

export const people = {
  title: "Who does what",
  satisfaction: "How wishes are met",
  rank,
  unlisted: "Not chosen",
  places: count("place", "places"),
  together: (kept, asked) => `Wishes to be together: ${kept} of ${asked} kept`,
  worstOff: "Worst off",
  search: "Find a name, group or activity",
  show: "Show",
  everyone: (n) => `Everyone (${n.toLocaleString("en")})`,
  got: (n) => (n ? `Those with a ${rank(n)}` : "Those with something they did not choose"),
  nobody: "Nobody matches.",
  pinned: "Placed by hand",
  now: "Now in",
  moveTo: "Move to",
  already: "in another round",
  exchange: "In exchange for",
  noExchange: "Nobody",
  exchangeHint: (title) => `Each name has the rank that they gave ${title}.`,
  free: "No activity",
  move: (n) => `Show the new places of ${persons(n)}`,
};
