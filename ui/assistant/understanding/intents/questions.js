// When, where, who, how many, and who is free. Any other question is for the notes.

import { isQuestion } from "../mood.js";
import { is, PADDING, written } from "../sentence.js";
import { namesOf } from "../slots/sessions.js";
import { dateOf, NOON, timeOf } from "../slots/times.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Meaning, Reader } from "../types.js" */

const WANTS = ["how_many", "when", "where", "who"];
const NAMED = "activity|group|choice_round|room|person|title|other";
const OF_THE_EVENT =
  "event|session_noun|we|it|heads|seats|gap|on_now|now|next|date|time|start|end|morning|afternoon|group_noun|leader_noun|room_noun|come|several";
/** A question without its question word: "start time of the quiz". */
const NOUNS = {
  when: "time_noun|date_noun|start|end|lasts",
  where: "room_noun",
  who: "leader_noun",
  how_many: "seats|heads|number_noun",
};
const ANY_NOUN = Object.values(NOUNS).join("|");

/** What is said around a question is left out, if the whole makes no sense. @type {Reader} */
export function question(sentence, context) {
  const whole = questionIn(sentence, context);
  if (whole && whole.intent !== "recall") return whole;
  const asked = sentence.clauses().findLast(isQuestion);
  if (!asked) return whole;
  // In "the caterer rang, when is he due?", the question is about the caterer.
  const leansOnTheRest =
    !asked.has(`${NAMED}|we|event|heads`) && sentence.upTo(asked.terms[0]).hasForeign();
  const own = leansOnTheRest ? undefined : questionIn(asked, context);
  return own && own.intent !== "recall" ? own : whole;
}

/** @type {Reader} */
function questionIn(sentence, context) {
  const free = asksWhoIsFree(sentence) ? freeTime(sentence, context) : undefined;
  if (free) return free;
  const hasRounds = context.workshop?.sessions?.some(({ round }) => round);
  if (hasRounds && sentence.has("wish") && asksForAFact(sentence) && !sentence.has("name"))
    return { intent: "wishes" };
  const asked = WANTS.find((each) => sentence.has(`wh+${each}`));
  if (!asksForAFact(sentence) || (!asked && asksForThePlan(sentence))) return undefined;
  const wants = asked ?? implied(sentence);
  const slots = { wants, ...subjectIn(sentence, context), ...periodIn(sentence, context) };
  const text = written(sentence.terms);
  if (isAnsweredByThePlan(sentence, Boolean(asked))) return { intent: "question", ...slots, text };
  // The name may be of someone in another event.
  const unknown = sentence.all("unknown");
  const mayBeAName =
    [1, 2].includes(unknown.length) && !sentence.has(NAMED) && !sentence.hasForeign();
  return { intent: "recall", text, ...(mayBeAName && { ...slots, stranger: written(unknown) }) };
}

/** @param {Sentence} sentence */
function asksWhoIsFree(sentence) {
  if (sentence.has("not")) return sentence.hasEach("who|when|where", "lead|session_noun|busy");
  return (
    sentence.has("free") &&
    (isQuestion(sentence) || sentence.has("wh|polite|find|need") || !sentence.has("be|busy"))
  );
}

/** @param {Sentence} sentence */
function asksForAFact(sentence) {
  const wantsToSee = sentence.hasEach("show|plan|find", "name|date|morning|afternoon|next");
  const isFragment =
    sentence.hasEach("name", ANY_NOUN) &&
    sentence.isOnly(`${ANY_NOUN}|${PADDING}|name|the|of|for|owner`) &&
    !sentence.has("no");
  return isQuestion(sentence) || sentence.has("wh") || wantsToSee || isFragment;
}

/** "What's the plan?" asks to see all of it. @param {Sentence} sentence */
function asksForThePlan(sentence) {
  if (!sentence.has("plan") || sentence.has("name")) return false;
  return (
    sentence.has("title|other") || !sentence.has("unknown|date|time|morning|afternoon|next|now")
  );
}

/** A plan holds no answer about a thing that it does not name, such as "the keys".
 * @param {Sentence} sentence @param {boolean} isPrecise It asks when, where, who or how many. */
function isAnsweredByThePlan(sentence, isPrecise) {
  if (sentence.has("equipment|detail") || sentence.hasForeign()) return false;
  const unknown = sentence.all("unknown");
  if (sentence.has(NAMED))
    return unknown.length <= (isPrecise ? 2 : Number(!sentence.has("wh") || sentence.has("group")));
  // One word that is not known can be the verb, where the event or its people are the subject.
  const allowed = Number(isPrecise && sentence.has("event|heads"));
  return unknown.length <= allowed && sentence.has(OF_THE_EVENT) && !sentence.has("how");
}

/** What a question with no question word wants, as the room in "is the quiz in the library?".
 * @param {Sentence} sentence */
function implied(sentence) {
  const [wants] = Object.entries(NOUNS).find(([, nouns]) => sentence.has(nouns)) ?? [];
  if (wants && !sentence.has("on_now")) return wants;
  if (sentence.has("wh") || !sentence.has("activity")) return "what";
  if (sentence.has("room")) return "where";
  return sentence.has("leader") ? "who" : "when";
}

/** @param {Sentence} sentence @param {Context} context @returns {Partial<Meaning>} */
function subjectIn(sentence, context) {
  const anchor = sentence.all("activity").find((term) => is(sentence.before(term), "after|before"));
  const kinds = ["activity", "group", "choice_round", "room", "person"];
  const [activity, group, round, room, who] = kinds.map((kind) => {
    const term = sentence.without([anchor]).first(kind);
    return term && namesOf(term, context)[0];
  });
  const about = ["seats|holds", "gap"].find((cue) => sentence.has(cue))?.split("|")[0];
  const subject = { activity, group, round, room, who, about };
  const pivot = context.workshop?.sessions?.find(
    (each) => anchor?.names?.includes(each.title) && (!group || (each.group ?? group) === group),
  );
  if (!pivot) return subject;
  const isAfter = is(sentence.before(anchor), "after");
  return isAfter ? { ...subject, from: pivot.end } : { ...subject, until: pivot.start };
}

/** @param {Sentence} sentence @param {Context} context @returns {Partial<Meaning>} */
function periodIn(sentence, context) {
  const [day, lastDay] = sentence.all("date");
  return {
    date: day && dateOf(day, context),
    last_date: lastDay ? dateOf(lastDay, context) : day?.last,
    ...(sentence.has("morning") && { until: NOON }),
    ...(sentence.has("afternoon") && { from: NOON }),
    ...hoursIn(sentence, context),
    moment: ["next", "now"].find((each) => sentence.has(each)),
  };
}

/** @param {Sentence} sentence @param {Context} context @returns {Partial<Meaning>} */
function hoursIn(sentence, context) {
  const [first, second] = sentence.all("time");
  if (!first) return {};
  const time = timeOf(first, sentence, context);
  if (second) return { time, from: time, until: timeOf(second, sentence, context, time) };
  const link = sentence.before(first);
  if (is(link, "before|until")) return { time, until: time };
  return is(link, "after|from") && !is(link, "of") ? { time, from: time } : { time };
}

/** @type {Reader} */
function freeTime(sentence, context) {
  const named = sentence.all("person|room|group|equipment");
  if (sentence.has("seats") || (sentence.hasForeign() && !sentence.has("person|room")))
    return undefined;
  if (!named.length && sentence.has("activity") && !sentence.has("wh")) return undefined;
  const strangers = sentence
    .all("unknown")
    .filter((term) => (named.length ? is(sentence.before(term), "and") : true));
  return {
    intent: "free_time",
    names: [
      ...named.map((term) => namesOf(term, context)[0]),
      ...strangers.map(({ said }) => said),
    ],
    wants: sentence.has("where|room_noun") ? "where" : "who",
    minutes: sentence.first("duration")?.amount,
    ...periodIn(sentence, context),
    text: written(sentence.terms),
  };
}
