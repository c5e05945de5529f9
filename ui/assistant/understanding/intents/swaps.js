// Two sessions that trade places.

import { is } from "../sentence.js";
import { idsOf, POINTER, sessionsAt, whichSession } from "../slots/sessions.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Reader, Session } from "../types.js" */

/** @type {Reader} */
export function swap(sentence, context) {
  if (!context.workshop?.sessions) return undefined;
  const joint = sentence.beyond(sentence.first("name|time")).first("and|with|for");
  const switches = sentence.has("switch") || sentence.hasEach("set|move", "round");
  const swaps = sentence.has("swap") || (switches && !sentence.beyond(joint).has("to"));
  const [activities, groups] = [sentence.all("activity"), sentence.all("group")];
  const isPlainPair =
    activities.length === 2 && groups.length < 2 && !sentence.has("time|leader|room");
  const pair = activities.map((term) => narrowed([term], groups, sentence, context));
  if (isPlainPair && (swaps || sentence.has("mutual") || reverses(pair, sentence, context)))
    return swapOf(pair);
  if (!swaps || (!joint && !sentence.has("swap"))) return undefined;
  const sides = [sentence.upTo(joint), sentence.beyond(joint)];
  // "Swap Léa for Sam" is a change of leader.
  const isReplacement =
    is(joint, "for|with") && sides[1].has("leader|room") && !sides[1].has("activity|group|time");
  if (isReplacement) return undefined;
  if (!sides.every((side) => side.has(POINTER))) return whichSession("swap", []);
  return swapOf(
    sides.map((side, index) => {
      // In "swap group 1's first aid and fire safety", the group holds for both.
      const shared = ["activity", "group"]
        .filter((kind) => !side.has(kind))
        .flatMap((kind) => sides[1 - index].all(kind));
      return narrowed(side.all(POINTER), shared, sentence, context);
    }),
  );
}

/** "The quiz first" or "the quiz before the drill", where the quiz comes just after.
 * @param {Session[][]} pair @param {Sentence} sentence @param {Context} context */
function reverses(pair, sentence, { workshop }) {
  const link = sentence.before(sentence.last("activity"));
  const goesFirst = is(link, "before") || sentence.after(sentence.first("activity"))?.amount === 1;
  if (!(goesFirst || is(link, "after")) || !sentence.has("set|move|lead|polite")) return false;
  const [[later], [earlier]] = goesFirst ? pair : pair.toReversed();
  const next = workshop?.sessions?.find(
    ({ date, start, group }) =>
      date === earlier?.date && start >= earlier.end && group === earlier.group,
  );
  return pair.flat().length === 2 && next === later;
}

/** The sessions of one side, narrowed by what is said of both if that leaves any.
 * @param {Sentence["terms"]} own @param {Sentence["terms"]} shared @param {Sentence} sentence @param {Context} context */
function narrowed(own, shared, sentence, context) {
  const both = sessionsAt([...own, ...shared], sentence, context);
  return both.length ? both : sessionsAt(own, sentence, context);
}

/** @param {Session[][]} found The sessions that fit each side. */
function swapOf(found) {
  const unclear = found.find((sessions) => sessions.length !== 1);
  if (unclear || found[0][0] === found[1][0]) return whichSession("swap", unclear ?? []);
  return { intent: "swap", sessions: idsOf(found.flat()) };
}
