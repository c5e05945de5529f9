// Reads a text as terms. At each word the longest reading wins: a name, a quantity or a phrase.

import { is } from "../sentence.js";
import { Names } from "./names.js";
import { Line, longest } from "./patterns.js";
import { lacksPause } from "./pauses.js";
import { quantityAt } from "./quantities.js";
import { isSlipFor, wordsIn } from "./words.js";

/** @import { Context, Found, Language, Term, Word } from "../types.js" */

const MAX_WORDS = 80;
const SHORTEST_CORRECTED = 4;

/** A word that nothing explains is tagged `unknown`.
 * @param {string} text @param {Language} language @param {Context} context @returns {Term[]} */
export function termsIn(text, language, context) {
  const names = new Names(context, language);
  const words = corrected(wordsIn(text, language).slice(0, MAX_WORDS), language, names);
  const line = new Line(words);
  const cues = words.map((_, at) => cueAt(line, at, language));
  const alone = words.map((word) => cueAt(new Line([word]), 0, language));
  /** @param {number} at @param {string} [expected] */
  const nameAt = (at, expected) => names.at(line, at, (index) => Boolean(alone[index]), expected);
  /** As "for the day" would, in "for the Day of Safety". @param {number} at */
  const cutsAName = (at) =>
    Array.from({ length: (cues[at]?.length ?? 1) - 1 }, (_, index) => index + 1).some((index) => {
      const name = nameAt(at + index);
      return name?.whole && index + name.length > (cues[at]?.length ?? 1);
    });
  /** @type {Term[]} */
  const terms = [];
  for (let at = 0; at < words.length; ) {
    const expected = ["in", "room_noun"].some((tag) => terms.findLast(isNoArticle)?.tags.has(tag));
    const part = nameAt(at, expected ? "room" : undefined);
    // "La commission de sécurité" only shares a word with a name.
    const isOfAnother =
      is(terms.at(-1), "of") && is(terms.at(-2), "unknown") && is(terms.at(-3), "the");
    const name = isOfAnother && !part?.whole && !part?.tags.includes("person") ? undefined : part;
    const cue = cutsAName(at) ? alone[at] : cues[at];
    const quantity = quantityAt(line, at, language, context.today);
    // After "we need to", "wrap up" is a verb.
    const isAVerb = is(
      terms.findLast((term) => !is(term, "to|filler")),
      "we",
    );
    const readings = name?.whole && !isAVerb ? [name, quantity, cue] : [quantity, cue, name];
    const [found = { length: 1, tags: ["unknown"] }] = longest(readings.filter((each) => !!each));
    const { length, tags, ...value } = found;
    const [from, to] = [words[at].from, words[at + length - 1].to];
    if (lacksPause(terms, line, at, found, language))
      terms.push({ tags: new Set(["pause", "unwritten"]), said: "", text, from, to: from });
    terms.push({ ...value, tags: new Set(tags), said: text.slice(from, to), text, from, to });
    at += length;
  }
  return terms;
}

/** @param {Term} term */
function isNoArticle({ tags }) {
  return !tags.has("the");
}

/** Phrases of equal length add their tags up.
 * @param {Line} line @param {number} at @param {Language} language @returns {Found | undefined} */
function cueAt(line, at, { lexicon }) {
  if (line.words[at] === ",") return { length: 1, tags: ["pause"] };
  if (line.words[at] === "?") return { length: 1, tags: ["pause", "query"] };
  const found = longest(
    Object.entries(lexicon).map(([tags, phrases]) => ({ tags, ...line.match(phrases, at) })),
  );
  return (
    found[0] && { length: found[0].length, tags: found.flatMap(({ tags }) => tags.split(" ")) }
  );
}

/** Mends a slip in a word that matters, and a French elision that lost its apostrophe.
 * @param {Word[]} words @param {Language} language @param {Names} names */
function corrected(words, language, names) {
  const vocabulary = vocabularyOf(language);
  const named = new Set(names.all.flatMap((name) => name.words));
  /** @param {Word} each */
  const isKnown = (each) =>
    named.has(each.word) || vocabulary.has(each.word) || cueAt(new Line([each]), 0, language);
  return words.flatMap((each) => {
    const { word } = each;
    if (word.length < SHORTEST_CORRECTED || /\d/.test(word) || isKnown(each)) return [each];
    const [, article, rest] = /^([ldjsn]|qu)([aeiouh].{3,})/.exec(word) ?? [];
    if (rest && language.elides && isKnown({ ...each, word: rest }))
      return [article, rest].map((part) => ({ ...each, word: part }));
    if ([...named].some((own) => own.startsWith(word) || isSlipFor(word, own))) return [each];
    // Among short words, one letter more or less is usually another word.
    const meant = language.misspelt.find(
      (own) => own[0] === word[0] && isSlipFor(word, own) && (word.length > 4 || own.length === 4),
    );
    return [{ ...each, word: meant ?? word }];
  });
}

/** @type {WeakMap<Language, Set<string>>} */
const vocabularies = new WeakMap();

/** @param {Language} language */
function vocabularyOf(language) {
  const phrases = () => [...Object.values(language.lexicon), language.dateWords].join(" ");
  const vocabulary = vocabularies.get(language) ?? new Set(phrases().match(/[a-z]+/g));
  vocabularies.set(language, vocabulary);
  return vocabulary;
}
