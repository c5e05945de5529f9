// One person's choices: in order, with some of equal rank, and those that they are never given.

import { withoutChoice } from "../model/brief-edits.js";
import { asOptions } from "../model/names.js";
import { fieldsOf, hinted, when, worded } from "./specs.js";

/** @import { Fields, Option, Specs } from "../types.js" */

/** @param {Fields} person @param {string} at @param {Fields} roster @param {Fields} [brief] @returns {Specs} */
export function choiceFields(person, at, roster, brief) {
  const { extra, rare } = fieldsOf(person, at);
  /** @type {(string | string[])[]} */
  const tiers = person.choices ?? [];
  const chosen = tiers.flat();
  const offered = (/** @type {string[]} */ held) => optionsFor(held, roster, brief);
  const options = offered(chosen);
  const takesOthers = !brief;
  const applies = takesOthers || options.length > 0;
  const store = extra("choices", "picks").set;

  /** @param {string[]} picked */
  function choose(picked) {
    const kept = chosen.filter((each) => !picked.includes(each)).reduce(withoutChoice, tiers);
    store([...kept, ...picked.filter((each) => !chosen.includes(each))]);
  }

  /** @param {string[]} ties Those that rank with the one before. */
  function tie(ties) {
    /** @type {string[][]} */
    const ranks = [];
    for (const each of chosen)
      if (ties.includes(each)) ranks.at(-1)?.push(each);
      else ranks.push([each]);
    store(ranks.map((tier) => (tier.length > 1 ? tier : tier[0])));
  }

  const isRanked = roster.ranked !== false;
  const rankOf = (/** @type {string} */ key) =>
    tiers.findIndex((tier) => [tier].flat().includes(key)) + 1;
  const titles = new Map(options);
  return [
    when(
      applies,
      extra("choices", "picks", {
        options,
        takesOthers,
        value: chosen,
        set: choose,
        ...(isRanked && { rankOf, ...hinted("choices") }),
      }),
    ),
    isRanked &&
      chosen.length > 1 &&
      rare("ties", "picks", {
        ...worded("ties"),
        options: chosen.slice(1).map((key) => [key, titles.get(key) ?? key]),
        value: tiers.flatMap((tier) => [tier].flat().slice(1)),
        set: tie,
      }),
    when(applies, rare("never", "picks", { options: offered(person.never ?? []), takesOthers })),
  ];
}

/**
 * A choice is an activity's id or its title, in any case: each option keeps the spelling that is `held`.
 * @param {string[]} held @param {Fields} roster @param {Fields} [brief]
 * @returns {Option[]}
 */
function optionsFor(held, roster, brief) {
  if (!brief) {
    const named = roster.people.flatMap((/** @type {Fields} */ { choices = [], never = [] }) => [
      ...choices.flat(),
      ...never,
    ]);
    return asOptions([...(roster.read_with?.activities ?? []), ...named].sort());
  }
  return /** @type {Fields[]} */ (brief.activities)
    .filter(({ audience, title }) => audience === "choice" && title)
    .map(({ id, title }) => {
      const spellings = [id, title].map((each) => each.toLowerCase());
      const own = held.find((each) => spellings.includes(each.toLowerCase()));
      // An id means nothing to the other events that share a roster.
      return [own ?? (brief.roster === roster ? id : title), title];
    });
}
