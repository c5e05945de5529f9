// How many people come, and how many seats there are.

import { is, PADDING } from "../sentence.js";
import { namesOf, oneAmong } from "../slots/sessions.js";
import { amountAfter, newValues } from "../slots/times.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Meaning, Term } from "../types.js" */

export const SIGNED = "more|fewer|add|remove|join|absent|cancel";

/** The slots that each figure of a clause fills.
 * @param {Sentence} clause @param {Sentence} sentence @param {Context} context */
export function countsIn(clause, sentence, context) {
  const numbers = newValues(clause, "number");
  return (numbers.length ? numbers : oneIn(clause)).map((term) => {
    const slot = slotOf(term, clause) ?? slotOfTheSentence(clause, sentence);
    if (slot === "seats") return seatsIn(term, clause, sentence, context);
    return slot ? { participants: amountAfter(term, clause, context.workshop?.participants) } : {};
  });
}

/** "Someone cancelled", "an extra chair": the word that stands for one. @param {Sentence} clause */
function oneIn(clause) {
  if (!clause.has(SIGNED)) return [];
  const isOne = (/** @type {Term} */ term) => {
    const noun = clause.after(term, "more|new|about");
    const isPlural = /s$|^(monde|people)$/.test(noun?.said ?? "") || /^des$/i.test(term.said);
    return is(term, "someone") || (is(noun, "heads|seats") && !isPlural);
  };
  return clause.all("someone|a|more").filter(isOne).slice(0, 1);
}

/** @param {Term} term @param {Sentence} clause */
function slotOf(term, clause) {
  const noun = clause.after(term, "more|fewer|new|about|of|the|unknown|filler");
  const previous = clause.upTo(term).last("number");
  const lead = previous ? clause.between(previous, term) : clause.upTo(term);
  const cue = lead.last("holds|seats|heads|come|room_noun|room");
  const weAre = lead.hasEach("we", "be") && !lead.has("move");
  const isHeld =
    (is(cue, "holds") && !is(noun, "come")) ||
    (is(cue, "room_noun|room|seats") && !clause.has("come|join|absent") && !weAre);
  // "We need 20 chairs" does not say how many there are.
  if (is(noun, "seats") || isHeld)
    return lead.has("need") && !clause.has("more") ? undefined : "seats";
  const weBecome =
    lead.has("be") ||
    (lead.hasEach("we", "have") && !clause.has("unknown|more|fewer")) ||
    (lead.has("set") && is(clause.before(term), "to"));
  const isUs = lead.has("we|have") && weBecome && !lead.has("unknown");
  const isHeads =
    is(noun, "heads") || is(term, "someone") || is(cue, "heads|come") || lead.has("group_noun");
  return isUs || isHeads || clause.has("come|join|absent|cancel") ? "participants" : undefined;
}

/** In "about the seats, make it 14", another clause says what is counted.
 * @param {Sentence} clause @param {Sentence} sentence */
function slotOfTheSentence(clause, sentence) {
  const isBare = clause.isOnly(`${PADDING}|number|to|be|it|set|we`);
  if (!isBare || sentence.all("number").length > 1 || sentence.hasEach("heads", "seats"))
    return undefined;
  if (sentence.has("seats")) return "seats";
  return sentence.has("heads") || clause.hasEach("so", "it") ? "participants" : undefined;
}

/** @param {Term} term @param {Sentence} clause @param {Sentence} sentence @param {Context} context
 * @returns {Partial<Meaning>} */
function seatsIn(term, clause, sentence, context) {
  const { rooms = [], seats } = context.workshop ?? {};
  if (!rooms.length) return { seats: amountAfter(term, clause, seats) };
  const named = sentence.first("room");
  const among = named ? namesOf(named, context) : rooms.map(({ name }) => name);
  const which = oneAmong("room", among, context);
  const room = rooms.find(({ name }) => name === which.room);
  const amount = amountAfter(term, clause, room?.seats);
  return { ...which, seats: room || !clause.has(SIGNED) ? amount : undefined };
}
