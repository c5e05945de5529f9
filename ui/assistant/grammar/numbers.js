// @ts-nocheck
// Whole numbers from 0 to 999, in digits or in words.

import { means } from "./matcher.js";
import { wordList } from "./normalise.js";

export const sum = (...parts) => parts.reduce((total, part) => total + part, 0);

/** A rule for the words of `list`, worth `first`, `first + step`, and so on. */
function counting(list, first, step = 1) {
  return wordList(list).map((name, rank) => means(name, () => first + rank * step));
}

/** Only the longest reading counts: "twenty six" is never twenty, then six. */
const longest = (matcher) => (input, at) =>
  new Map([...matcher(input, at)].sort(([a], [b]) => b - a).slice(0, 1));

const common = {
  digits: means("<word>", (word) => (/^(0|[1-9]\d{0,2})$/.test(word) ? Number(word) : undefined)),
  number: longest(means("<digits> | <spelled>", sum)),
};

export const englishNumbers = {
  ...common,
  unit: counting("one two three four five six seven eight nine", 1),
  teen: counting(
    "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
    10,
  ),
  tens: counting("twenty thirty fou?rty fifty sixty seventy eighty ninety", 20, 10),
  belowHundred: "<tens> [<unit>] | <teen> | <unit>",
  hundreds: means("[a|<unit>] hundred", (count = 1) => count * 100),
  spelled: [
    "zero | <hundreds> [[and] <belowHundred>] | <belowHundred>",
    means("[a|<unit>] dozen", (count = 1) => count * 12),
    means("half a dozen", () => 6),
  ],
  ordinal: [
    ...counting("first second third fourth fifth sixth seventh eighth ninth tenth", 1),
    "<digits> (st|nd|rd|th)",
  ],
};

export const frenchNumbers = {
  ...common,
  unit: counting("une? deux trois quatre cinq six sept huit neuf", 1),
  teen: [
    ...counting("dix onze douze treize quatorze quinze seize", 10),
    means("dix !!(sept|huit|neuf) <unit>", (unit) => 10 + unit),
  ],
  tens: counting(
    "vingt trente quarante cinquante soixante septante huitante|octante nonante",
    20,
    10,
  ),
  scores: [means("soixante", () => 60), means("quatre vingts?", () => 80)],
  andOne: "et !!(une?|onze)",
  belowHundred: `
    <scores> [[<andOne>] (<teen>|<unit>)]
    <tens> [[<andOne>] <unit>] | <teen> | <unit>`,
  hundreds: means("[!une? <unit>] cents?", (count = 1) => count * 100),
  spelled: [
    "zero | <hundreds> [<belowHundred>] | <belowHundred>",
    means("[<unit>] douzaines? [de|d]", (count = 1) => count * 12),
    means("une demie? douzaine [de|d]", () => 6),
  ],
  ordinal: [
    ...counting("premiere? deuxieme|seconde? troisieme quatrieme cinquieme sixieme septieme", 1),
    ...counting("huitieme neuvieme dixieme", 8),
    "<digits> (er|ere|re|e|eme|ieme)",
  ],
};
