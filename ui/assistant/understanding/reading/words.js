// Cuts a text into plain words: no case, no accents, no contractions, and numbers as digits.

/** @import { Language, Word } from "../types.js" */

const TOKEN = new RegExp(
  [
    String.raw`\d{4}-\d\d-\d\d|\d+/\d+(?:/\d+)?`,
    String.raw`\d+(?:st|nd|rd|th|ere?|re|[eè]me|e)(?![\p{L}\d])`,
    String.raw`(?:(?<=\s)\.)?\d+(?:[.,:]\d+)*|[ap]\.m\b\.?|m(?:rs?|s|me)?\.(?= )`,
    String.raw`[\p{L}\p{M}]+(?:['’ʼ‘\x60][\p{L}\p{M}]+)*|->|\S`,
  ].join("|"),
  "giu",
);
/** @type {Record<string, string>} */
const SIGNS = { "?": "?", "&": "&", "+": "+", "@": "@", "=": "=", "→": "→", "->": "→" };
const PAUSE = /^[.,;:!…()—–-]$/;
const DASH = /^[-–—‑]$/;

/** @param {string} text */
export function fold(text) {
  const plain = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return plain.replace(/[’ʼ‘`]/g, "'").replaceAll("œ", "oe");
}

/**
 * Any pause is the word ",", and the third is "3th" in every language.
 * @param {string} text @param {Language} language @returns {Word[]}
 */
export function wordsIn(text, language) {
  const words = [...text.matchAll(TOKEN)].flatMap(({ 0: token, index: from }) =>
    spell(token, text, from, language).map((word) => ({ word, from, to: from + token.length })),
  );
  // The commas of "Thursday, March 25th, 2027" are no pauses.
  const isInADate = (/** @type {number} */ at) => {
    const [before, after, then] = [-1, 1, 2].map((offset) => words[at + offset]?.word ?? "");
    const leadsToADay = language.months.includes(after) || /^\d+th$/.test(then);
    return (language.weekdays.includes(before) && leadsToADay) || /^20\d\d$/.test(after);
  };
  const joined = words.filter(({ word }, at) => word !== "," || !isInADate(at));
  return withNumbers(language.tidy(joined, text), language);
}

/** @param {string} token @param {string} text @param {number} at @param {Language} language */
function spell(token, text, at, { spellings }) {
  if (DASH.test(token))
    return dash(text.slice(Math.max(at - 8, 0), at), text.slice(at + 1, at + 3));
  if (PAUSE.test(token)) return [","];
  if (!/[\p{L}\d]/u.test(token)) return SIGNS[token] ? [SIGNS[token]] : [];
  const word = fold(token).replace(/(\p{L})\1{2,}/gu, "$1");
  if (/^\.?\d/.test(word)) return [word.replace(/\p{L}+$/u, "th")];
  /** @param {string} part */
  const expand = (part) => (Object.hasOwn(spellings, part) ? spellings[part].split(" ") : [part]);
  const bare = word.replaceAll(".", "");
  return Object.hasOwn(spellings, bare) ? expand(bare) : bare.split("'").flatMap(expand);
}

/** A range between figures, a sign before one, nothing inside a word, and else a pause.
 * @param {string} before @param {string} after */
function dash(before, after) {
  if (/\d ?(h|[ap]m)? ?$/i.test(before) && /^ ?\d/.test(after)) return ["-"];
  if (/\S$/.test(before) && /^\S/.test(after)) return [];
  return /^\d/.test(after) ? ["−"] : [","];
}

/** @param {Word[]} words @param {Language} language */
function withNumbers(words, { numbers, ordinals, compound }) {
  /** @param {Word} [each] */
  const worth = ({ word } = { word: "", from: 0, to: 0 }) =>
    [numbers, ordinals].find((table) => Object.hasOwn(table, word))?.[word];
  const read = [];
  for (let at = 0; at < words.length; at++) {
    const first = words[at];
    let value = worth(first);
    while (value !== undefined && !Object.hasOwn(ordinals, words[at].word)) {
      const hasAnd = /^(and|et)$/.test(words[at + 1]?.word);
      const next = worth(words[at + (hasAnd ? 2 : 1)]);
      const joined = next === undefined ? next : compound(value, next, hasAnd);
      if (joined === undefined) break;
      value = joined;
      at += hasAnd ? 2 : 1;
    }
    // On its own, "one" is more often an article or a pronoun, which the lexicon knows.
    const isArticle = first === words[at] && /^une?$/.test(first.word);
    const suffix = Object.hasOwn(ordinals, words[at].word) ? "th" : "";
    const word = value === undefined || isArticle ? first.word : `${value}${suffix}`;
    read.push({ word, from: first.from, to: words[at].to });
  }
  return read;
}

/** Whether a slip of one letter turns one word into the other.
 * @param {string} said @param {string} meant @param {boolean} [orWrongLetter] */
export function isSlipFor(said, meant, orWrongLetter = false) {
  if (Math.abs(said.length - meant.length) > 1) return false;
  let at = 0;
  while (at < said.length && said[at] === meant[at]) at++;
  const [one, other] = [said.slice(at), meant.slice(at)];
  return (
    one.slice(1) === other ||
    one === other.slice(1) ||
    (one[0] === other[1] && one[1] === other[0] && one.slice(2) === other.slice(2)) ||
    (orWrongLetter && one.slice(1) === other.slice(1))
  );
}

/** Reads "one 1, two 2" as a table. @param {string} list */
export function table(list) {
  const rows = list.split(/[,\n]/).map((row) => row.trim().split(" "));
  return Object.fromEntries(
    rows.filter(([key]) => key).map(([key, ...rest]) => [key, rest.join(" ")]),
  );
}

/** @param {string} list */
export function numberTable(list) {
  return Object.fromEntries(Object.entries(table(list)).map(([word, n]) => [word, Number(n)]));
}
