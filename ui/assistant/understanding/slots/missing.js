// What an intent still lacks, and how a reply fills it.

import { detailsIn } from "../intents/creation.js";
import { settled } from "../reading/settling.js";
import { asTitle, is, PADDING, retag, written } from "../sentence.js";
import { dateOf, timeOf, timePlus } from "./times.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Meaning } from "../types.js" */

/** In the order in which they are asked for. Any one of an inner list will do.
 * @type {Record<string, (keyof Meaning)[][]>} */
const NEEDED = {
  create: [["title"], ["date"], ["start"], ["end"], ["participants"]],
  move: [["sessions"], ["start", "date", "room", "leader"]],
  late: [["minutes"]],
  resize: [["minutes"]],
  absent: [["who", "stranger"]],
  remember: [["text"]],
  forget: [["about"]],
};
const COUNTS = ["participants", "seats"];
const LENGTHS = ["minutes", "session_minutes", "break_minutes"];
const FRAMING = `${PADDING}|the|a|it|be|we|all|to|at|on|in|for|from|of|by|until|with|set|have|heads|seats|start|end|late|lasts|lead|move|morning|afternoon|evening`;

/** Drops the slots that have no value, and names the first that is missing. @param {Meaning} meaning @returns {Meaning} */
export function withQuestion(meaning) {
  const lacking = NEEDED[meaning.intent]?.find((slots) =>
    slots.every((slot) => meaning[slot] === undefined),
  );
  const slots = Object.entries({
    ...meaning,
    ask: meaning.ask ?? (meaning.outside ? undefined : lacking?.[0]),
  });
  return {
    intent: meaning.intent,
    ...Object.fromEntries(slots.filter(([, value]) => value !== undefined)),
  };
}

/** @param {Meaning} meaning @param {Sentence} reply @param {Context} context @returns {Meaning | undefined} */
export function answered({ ask = "", among, ...meaning }, reply, context) {
  if (["title", "text", "about"].includes(ask)) {
    const from = reply.first("called|rename");
    const text = written((from && ask === "title" ? reply.beyond(from) : reply).terms);
    return text ? { ...meaning, [ask]: ask === "title" ? asTitle(text) : text } : undefined;
  }
  if (!reply.isOnly(`${FRAMING}|number|time|duration|date|name|and|between`)) return undefined;
  const sentence = settled(reply);
  const figure = sentence.first("number|or_time");
  const isTime = ["start", "end"].includes(ask);
  if (
    figure &&
    isTime &&
    !sentence.has("time|heads|seats|for") &&
    (figure.amount ?? 0) <= (is(figure, "number") ? 24 : Infinity)
  )
    retag(figure, (figure.amount ?? 0) < 12 || is(figure, "or_time") ? "time vague" : "time", {
      amount: (figure.amount ?? 0) * (is(figure, "number") ? 60 : 1),
    });
  const slots = slotsIn(ask, meaning, sentence, context);
  const given = Object.entries(slots).filter(([, value]) => value !== undefined);
  return given.length ? { ...meaning, ...Object.fromEntries(given) } : undefined;
}

/** @param {string} ask @param {Meaning} meaning @param {Sentence} reply @param {Context} context */
function slotsIn(ask, meaning, reply, context) {
  const [time, date, length] = ["time", "date", "duration"].map((kind) => reply.first(kind));
  const nameOf = (/** @type {string} */ kind) => {
    const names = reply.first(kind)?.names;
    return names?.length === 1 ? names[0] : undefined;
  };
  if (COUNTS.includes(ask)) return { [ask]: reply.first("number")?.amount };
  if (LENGTHS.includes(ask)) return { [ask]: reply.first("duration|number")?.amount };
  if (ask === "who") return { who: nameOf("person|room|equipment") };
  if (ask === "round") return { round: nameOf("choice_round") };
  if (ask === "end") {
    const start = meaning.start ?? context.workshop?.days[0].start ?? "00:00";
    return {
      end: time
        ? timeOf(time, reply, context, start)
        : length && timePlus(start, length.amount ?? 0),
    };
  }
  if (meaning.intent === "create") return detailsIn(reply, context);
  return {
    start: time && timeOf(time, reply, context),
    date: date && !is(date, "week") ? dateOf(date, context) : undefined,
    room: nameOf("room"),
    leader: nameOf("leader"),
  };
}
