// @ts-nocheck
// Cuts a text into lower-case, unaccented words that remember where they were written.

const MAX_WORDS = 60;
// A decimal stays whole, and only a hyphen inside a word is dropped, so that neither "6.5" nor
// "-6" can pass for 6.
const TOKEN = /[.,]?\d+(?:[.,:]\d+)*|[\p{L}\p{M}]+['’‘`]?|\S/gu;
const PUNCTUATION = /^[.,;:!?¿？…"“”«»'’‘]$/;

function fold(token) {
  const plain = token.toLowerCase().normalize("NFD");
  return plain.replace(/[\p{M}'’‘`]/gu, "").replace(/[‐‑–—−]/, "-");
}

function isInnerHyphen(text, index) {
  return index > 0 && /^[\p{L}\p{M}\d][-‐‑]\p{L}/u.test(text.slice(index - 1, index + 2));
}

/** The words of `text`, each as {word, end}, without the language's fillers. */
export function toWords(text, { contractions, fillers }) {
  const words = [];
  // U+02BC is an apostrophe that Unicode counts as a letter.
  for (const { 0: token, index } of text.replaceAll("ʼ", "'").matchAll(TOKEN)) {
    if (PUNCTUATION.test(token) || isInnerHyphen(text, index)) continue;
    // Only a rule that takes the rest of the text as it stands can get past this last word.
    if (words.length >= MAX_WORDS) return [...words, { word: "…", end: text.length }];
    const word = fold(token);
    const [head, tail] = contractions.get(word) ?? [];
    if (head && !fillers.has(head)) words.push({ word: head, end: index + head.length });
    if (!fillers.has(word)) words.push({ word: tail ?? word, end: index + token.length });
  }
  return words;
}

export const wordList = (list) => list.trim().split(/\s+/);

/** Maps "dont" to ["don", "t"], for dictation that drops the apostrophe. */
export function contractions(list) {
  return new Map(wordList(list).map((form) => [form.replace("'", ""), form.split("'")]));
}
