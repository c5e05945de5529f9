// When, where, who, how many, and who is free. Any other question is for the notes.

import { isQuestion } from "../mood.js";
import { is, PADDING, written } from "../sentence.js";
import { namesOf } from "../slots/sessions.js";
import { dateOf, NOON, timeOf } from "../slots/times.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Meaning, Reader } from "../types.js" */

const WANTS = ["how_many", "when", "where", "who"];
const OF_THE_EVENT =
  "event|session_noun|we|it|heads|seats|gap|on_now|now|next|date|time|start|end|morning|afternoon|group_noun|leader_noun|room_noun|come";
/** A question without its question word: "start time of the quiz". */
const NOUNS = {
  when: "time_noun|date_noun|start|end|lasts",
  where: "room_noun",
  who: "leader_noun",
  how_many: "seats|heads|number_noun",
};

/** @type {Reader} */
export function question(sentence, context) {
  const asks = isQuestion(sentence) || sentence.has("wh");
  const wantsToSee =
    sentence.has("show|plan|find") && sentence.has("name|date|morning|afternoon|next");
  const isIdle =
    sentence.has("not") && sentence.has("who") && sentence.has("lead|session_noun|busy");
  if (
    (isIdle || (sentence.has("free") && !sentence.has("not"))) &&
    (asks || sentence.has("find|polite|show|need|query|supposing"))
  ) {
    const free = freeTime(sentence, context);
    if (free) return free;
  }
  const nouns = Object.values(NOUNS).join("|");
  const isFragment =
    sentence.has("name") &&
    sentence.has(nouns) &&
    sentence.isOnly(`${nouns}|${PADDING}|name|the|of|for|owner`) &&
    !sentence.has("no");
  if (!asks && !wantsToSee && !isFragment) return undefined;
  const text = written(sentence.terms);
  const unknown = sentence.all("unknown");
  const asked = WANTS.find((each) => sentence.has(`wh+${each}`));
  const wants =
    asked ??
    Object.entries(NOUNS).find(
      ([, nouns]) => sentence.has(nouns) && !sentence.has("on_now"),
    )?.[0] ??
    checked(sentence);
  const isNamed = sentence.has("activity|group|room|person|title|other");
  const isOurs = isNamed
    ? unknown.length <= (asked ? 2 : Number(!sentence.has("wh"))) && !sentence.foreign().length
    : !unknown.length && sentence.has(OF_THE_EVENT);
  if (
    sentence.has("plan") &&
    !isNamed &&
    !asked &&
    !unknown.length &&
    !sentence.has("date|time|morning|afternoon|next|now")
  )
    return undefined;
  if (sentence.has("plan") && sentence.has("title|other") && !sentence.has("name") && !asked)
    return undefined;
  const slots = { wants, ...subjectIn(sentence, context), ...periodIn(sentence, context) };
  if (isOurs && !sentence.has("equipment|detail") && !(sentence.has("how") && !isNamed))
    return { intent: "question", ...slots, text };
  // The name may be of someone in another event.
  const stranger =
    unknown.length && unknown.length < 3 && !isNamed && !sentence.foreign().length
      ? written(unknown)
      : undefined;
  return { intent: "recall", text, ...(stranger && { ...slots, stranger }) };
}

/** What a yes-or-no question checks, as the room in "is the quiz in the library?". @param {Sentence} sentence */
function checked(sentence) {
  if (sentence.has("wh") || !sentence.has("activity")) return "what";
  return sentence.has("room") ? "where" : sentence.has("leader") ? "who" : "when";
}

/** @param {Sentence} sentence @param {Context} context @returns {Partial<Meaning>} */
function subjectIn(sentence, context) {
  const anchor = sentence.all("activity").find((term) => is(sentence.before(term), "after|before"));
  const nameOf = (/** @type {string} */ kind) => {
    const term = sentence.without([anchor]).first(kind);
    return term && namesOf(term, context)[0];
  };
  const next =
    anchor && context.workshop?.sessions?.filter(({ title }) => anchor.names?.includes(title));
  const group = nameOf("group");
  const pivot = next?.find((each) => !group || !each.group || each.group === group);
  return {
    activity: nameOf("activity"),
    group,
    room: nameOf("room"),
    who: nameOf("person"),
    about: ["seats|holds", "gap"].find((cue) => sentence.has(cue))?.split("|")[0],
    ...(pivot &&
      (is(sentence.before(anchor), "after") ? { from: pivot.end } : { until: pivot.start })),
  };
}

/** @param {Sentence} sentence @param {Context} context @returns {Partial<Meaning>} */
function periodIn(sentence, context) {
  const [[day, lastDay], [first, second]] = [sentence.all("date"), sentence.all("time")];
  const time = first && timeOf(first, sentence, context);
  const link = sentence.before(first);
  const hours = second
    ? { time, from: time, until: timeOf(second, sentence, context, time) }
    : {
        time,
        ...(is(link, "after|from") && !is(link, "of") && { from: time }),
        ...(is(link, "before|until") && { until: time }),
      };
  return {
    date: day && dateOf(day, context),
    last_date: lastDay ? dateOf(lastDay, context) : day?.last,
    ...(sentence.has("morning") && { until: NOON }),
    ...(sentence.has("afternoon") && { from: NOON }),
    ...(time && hours),
    moment: ["next", "now"].find((each) => sentence.has(each)),
  };
}

/** @param {Sentence} sentence @param {Context} context @returns {Meaning | undefined} */
function freeTime(sentence, context) {
  if (sentence.foreign().length || sentence.has("seats")) return undefined;
  const named = sentence.all("person|room|group|equipment");
  const strangers = sentence
    .all("unknown")
    .filter(({ said }) => /^\p{Lu}/u.test(said) || !named.length);
  if (!named.length && sentence.has("activity") && !sentence.has("wh")) return undefined;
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
