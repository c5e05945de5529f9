// The notation of phrases. Commas and lines separate them, and each matches whole words:
//
//   seats?   an optional letter      mov*    any ending       #  a number, which is captured
//   [the]    optional words          (a|b)   alternatives, also as an ending     _  any one word
//   ^ and $  the edges of a clause   <at  only after this word
//   !(a|b)   unless these words come next                 >(a|b)  only if they do
//   confi~   any ending of a French verb in -er

/** @import { Word } from "../types.js" */

/** @type {Record<string, string>} */
const PIECES = {
  "!(": "(?!",
  ">(": "(?=",
  "(": "(?:",
  "[": "(?:",
  "]": ")?",
  "#": String.raw`(\d+(?:[.,]\d{1,2})?) `,
  "#th": String.raw`(\d+)th `,
  _: "[^ ,]+ ",
  "^": "(?<=^|, )",
  $: "(?=$|[,?] )",
  "+": String.raw`\+ `,
};

const CONJUGATED = "(e|es|er|ez|ons|ees?|ent|ai(s|t|ent)|iez|er(a|as|ai|ait|ont|ons))";
const PIECE = /[a-z*]+\([a-z|?*]+\)[a-z?*]*|[!>]\(|[()[\]|]|[^\s()[\]|]+/g;

/** `any` rules most phrases out at once. @type {Map<string, { any: RegExp, each: RegExp[] }>} */
const compiled = new Map();

/** A sentence, in which phrases are looked for. */
export class Line {
  /** @param {Word[]} words */
  constructor(words) {
    this.words = words.map(({ word }) => word);
    this.text = this.words.map((word) => `${word} `).join("");
    let offset = 0;
    this.offsets = this.words.map((word) => {
      offset += word.length + 1;
      return offset - word.length - 1;
    });
  }

  /** The longest of these phrases that starts at a word. @param {string} phrases @param {number} at */
  match(phrases, at) {
    let best = { length: 0, numbers: /** @type {number[]} */ ([]) };
    if (at >= this.words.length) return best;
    const { any, each } = compile(phrases);
    any.lastIndex = this.offsets[at];
    for (const pattern of any.test(this.text) ? each : []) {
      pattern.lastIndex = this.offsets[at];
      const found = pattern.exec(this.text);
      if (!found) continue;
      const length = found[0].split(" ").length - 1;
      const numbers = found.slice(1).filter(Boolean);
      if (length > best.length)
        best = { length, numbers: numbers.map((each) => Number(each.replace(",", "."))) };
    }
    return best;
  }

  /**
   * The longest match among a table's keys, with that row's value.
   * @template T @param {Record<string, T>} rows @param {number} at
   */
  lookUp(rows, at) {
    const found = Object.entries(rows).map(([key, value]) => ({ ...this.match(key, at), value }));
    return longest(found).at(0);
  }
}

/** Those that take the most words. @template {{ length: number }} T @param {T[]} found */
export function longest(found) {
  const most = Math.max(1, ...found.map(({ length }) => length));
  return found.filter(({ length }) => length === most);
}

/** @param {string} phrases */
function compile(phrases) {
  const known = compiled.get(phrases);
  if (known) return known;
  const sources = phrases
    .split(/[,\n]/)
    .map((phrase) => phrase.match(PIECE)?.map(translate).join(""))
    .filter((source) => source !== undefined);
  const patterns = {
    any: new RegExp(sources.join("|"), "y"),
    each: sources.map((source) => new RegExp(source, "y")),
  };
  compiled.set(phrases, patterns);
  return patterns;
}

/** @param {string} piece */
function translate(piece) {
  if (piece in PIECES) return PIECES[piece];
  if (piece === "|" || piece === ")") return piece;
  if (piece.startsWith("<")) return `(?<=\\b${piece.slice(1)} )`;
  return `${piece.replaceAll("*", "[a-z]*").replace("~", CONJUGATED).replaceAll("(", "(?:")} `;
}
