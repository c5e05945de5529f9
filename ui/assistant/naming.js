// @ts-nocheck
// Picks one of a list by its name: "pottery", "the pottery one", "celui de poterie".

import { wordsOf } from "../common/text.js";

const FRAMING = new Set(
  `the a one workshop class memory note option i mean meant it s is for about on with please thanks
   le la l les celui celle atelier souvenir de d du des sur pour avec je veux dire parle c est
   il te vous plait merci`.split(/\s+/),
);

/** The grammar gives a title's main words, bare: this finds it in the phrase, as it was written. */
export function asWritten(title, phrase) {
  const wanted = wordsOf(title);
  const said = [...phrase.matchAll(/[\p{L}\p{M}]+/gu)];
  const is = (word) => (found) => wordsOf(found[0])[0] === word;
  const last = said.findLast(is(wanted.at(-1)));
  const first = said.findLast((found) => found.index <= last?.index && is(wanted[0])(found));
  const written = first ? phrase.slice(first.index, last.index + last[0].length) : title;
  return written.replace(/^./u, (letter) => letter.toUpperCase());
}

/** Every word must belong to the name or frame it, so that "not pottery" picks nothing. */
export function namedAmong(listed, phrase) {
  if (phrase.includes("?")) return undefined;
  const said = wordsOf(phrase).filter((word) => !FRAMING.has(word));
  const named = listed.filter(({ name }) => said.every((word) => wordsOf(name).includes(word)));
  // "Pottery" is Pottery, even beside "Advanced pottery".
  const whole = named.filter(({ name }) => wordsOf(name).join() === said.join());
  const [only, ...others] = whole.length ? whole : named;
  return said.length && !others.length ? only : undefined;
}
