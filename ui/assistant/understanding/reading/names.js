// Finds the context's names as people say them: in part, shortened, or with a slip.

import { Line, longest } from "./patterns.js";
import { isSlipFor, wordsIn } from "./words.js";

/** @import { Context, Found, Language } from "../types.js" */
/** @typedef {{ kind: string, name: string, words: string[] }} Name */

// When the same words fit several kinds equally well, the first is meant.
const KINDS = [
  "activity",
  "leader",
  "room",
  "group",
  "choice_round",
  "equipment",
  "participant",
  "title",
  "other",
];
/** @type {Record<string, string[]>} */
const TAGS = {
  leader: ["name", "person", "leader"],
  participant: ["name", "person", "participant"],
  title: ["event", "title"],
  other: ["event", "other"],
};
const NUMBERED = ["1", "2", "3"];
const SMALL =
  /^(the|an?|of|and|to|for|in|on|with|s|l|la|les?|d|de|du|des|et|en|aux?|une?|sur|&|,)$/;

export class Names {
  /** @param {Context} context @param {Language} language */
  constructor({ workshop, others = [] }, language) {
    const sessions = workshop?.sessions ?? [];
    /** @type {Record<string, (string | undefined)[] | undefined>} */
    const listed = {
      activity: [...sessions.map(({ title }) => title), ...(workshop?.activities ?? [])],
      leader: workshop?.leaders,
      room: workshop?.rooms?.map(({ name }) => name),
      // A simple workshop's groups are numbered, and may be asked about before it is split.
      group:
        workshop?.groups ??
        (sessions.length ? sessions.map(({ group }) => group) : workshop ? NUMBERED : []),
      choice_round: sessions.map(({ round }) => round),
      equipment: workshop?.equipment,
      participant: workshop?.people,
      title: [workshop?.title],
      other: others,
    };
    this.language = language;
    /** @type {Name[]} */
    this.all = KINDS.flatMap((kind) =>
      [...new Set(listed[kind])]
        .filter((name) => name !== undefined)
        .flatMap((name) => this.#waysToSay(kind, name).map((words) => ({ kind, name, words }))),
    );
  }

  /**
   * The best fit at a word. `whole` says that no word of the name was left out.
   * @param {Line} line @param {number} at @param {(at: number) => boolean} isKnown
   * @param {string} [expected] The kind that the words before lead one to expect.
   * @returns {(Found & { whole: boolean }) | undefined}
   */
  at(line, at, isKnown, expected) {
    const fits = longest(this.all.map((name) => ({ ...name, ...fit(name, line, at, isKnown) })));
    /** @param {(typeof fits)[number]} each */
    const rank = ({ kind, whole, exact }) =>
      (kind === expected ? 0 : 1000) + (whole ? 0 : 100) + (exact ? 0 : 200) + KINDS.indexOf(kind);
    const [best] = fits.toSorted((a, b) => rank(a) - rank(b));
    if (!best) return undefined;
    const alike = fits.filter((each) => rank(each) === rank(best));
    return {
      length: best.length,
      whole: best.whole && best.exact,
      tags: TAGS[best.kind] ?? ["name", best.kind],
      names: [...new Set(alike.map(({ name }) => name))],
    };
  }

  /** @param {string} kind @param {string} name */
  #waysToSay(kind, name) {
    const { language } = this;
    /** @param {string} text */
    const plain = (text) => wordsIn(text, language).map(({ word }) => word);
    const words = plain(name);
    const line = new Line(wordsIn(name, language));
    if (kind === "group") {
      const own = words.slice(line.match(language.lexicon.group_noun, 0).length);
      const nouns = language.lexicon.group_noun.split(/, ?/).map((noun) => noun.trim());
      const ranked = /^\d+$/.test(own.join()) ? [`${own}th`] : own;
      const ways = nouns.flatMap((noun) => [
        [noun, ...own],
        [...ranked, noun],
      ]);
      return /^(\d+|.)$/.test(own.join("")) ? ways : [own, ...ways];
    }
    if (kind === "choice_round")
      return ["round", "tour"].flatMap((noun) => [
        [noun, name],
        [`${name}th`, noun],
      ]);
    if (kind === "room") {
      const noun = line.match(language.lexicon.room_noun, 0).length;
      const nouns = ["room", "salle"].map((word) => [word, ...words.slice(noun)]);
      return /^(\d+|.)$/.test(words.slice(noun).join("")) ? [words, ...nouns] : [words];
    }
    if (kind !== "activity") return [words];
    const alike = language.synonyms
      .filter((phrases) => words.some((_, at) => line.match(phrases, at).length))
      .flatMap((phrases) => phrases.split(", "));
    // The empty word keeps a synonym from passing for the whole title.
    return [words, ...alike.map((phrase) => [...phrase.split(" "), ""])];
  }
}

/** How many words, from this one, follow the name's own in order.
 * @param {Name} name @param {Line} line @param {number} at @param {(at: number) => boolean} isKnown */
function fit({ words, kind }, line, at, isKnown) {
  const said = line.words;
  if (words.length && words.every((word, index) => said[at + index] === word))
    return { length: words.length, whole: true, exact: true };
  const used = new Set();
  let [length, exact, hasOwnWord] = [0, true, false];
  for (let next = at; next < said.length && said[next] !== ","; next++) {
    if (SMALL.test(said[next]) && !(next > at && words.at(-1) === said[next])) {
      const joins = /^(&|and|et)$/.test(said[next]) ? /^(&|and|et)$/ : /^(de?|du|des|of|to|a|la?)$/;
      const belongs = words.some(
        (word) => word === said[next] || (joins.test(word) && joins.test(said[next])),
      );
      if (next === at || !belongs) break;
      continue;
    }
    const isPerson = kind === "leader" || kind === "participant";
    /** @param {string} word @param {number} index */
    const isNear = (word, index) =>
      !used.has(index) && !isKnown(next) && near(said[next], word, isPerson);
    const same = words.findIndex((word, index) => !used.has(index) && word === said[next]);
    const index = same >= 0 ? same : words.findIndex(isNear);
    const isFigure = /^(\d|.$)/.test(said[next]);
    if (index < 0 || (isFigure && next === at && !/^\p{L}/u.test(words[index + 1] ?? ""))) break;
    used.add(index);
    exact &&= same >= 0;
    hasOwnWord ||= !isFigure && !isKnown(next);
    // Common words name something only together, as in "first aid".
    if (hasOwnWord || used.size > 1) length = next - at + 1;
  }
  // "Room 5" is not "Room 1".
  const figure = words.findIndex((word, index) => /^\d+$/.test(word) && !used.has(index));
  const differs = figure > 0 && used.has(figure - 1) && /^\d+$/.test(said[at + length] ?? "");
  const whole = words.every((word, index) => used.has(index) || SMALL.test(word));
  return {
    length: differs || (["group", "choice_round"].includes(kind) && !whole) ? 0 : length,
    whole,
    exact,
  };
}

/** A plural, a shortening such as "intro", another ending, or a slip.
 * @param {string} said @param {string} word @param {boolean} isPerson */
function near(said, word, isPerson) {
  if (said.length < 3 || /\d/.test(said + word)) return false;
  if (said.replace(/e?s$|x$/, "") === word.replace(/e?s$|x$/, "") || said === `${word}s`)
    return true;
  if (!isPerson && said.length > 6 && word.endsWith(said)) return true;
  if (word.startsWith(said)) return !isPerson || said.length > 3;
  let shared = 0;
  while (shared < said.length && said[shared] === word[shared]) shared++;
  if (
    !isPerson &&
    shared >= Math.max(4, Math.min(said.length, word.length) - 2) &&
    said.length - shared < 4
  )
    return shared > 4 || shared === word.length;
  return (
    Math.max(said.length, word.length) > 4 &&
    said[0] === word[0] &&
    isSlipFor(said, word, !isPerson || said.length > 5)
  );
}
