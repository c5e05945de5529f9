// Changes to the event as a whole: its title, date, hours, head count, seats and lengths.

import { addDays, lengthOf, minutesOf } from "../../../common/clock.js";
import { isNotMeant, isQuestion, isSupposed } from "../mood.js";
import { asTitle, is, PADDING, QUANTITY, use } from "../sentence.js";
import { namesOf } from "../slots/sessions.js";
import {
  amountAfter,
  dateOf,
  directionOf,
  newDatesFor,
  newValues,
  shiftOf,
  timeOf,
  timePlus,
} from "../slots/times.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Meaning, Reader, Term, Workshop } from "../types.js" */
/** @typedef {Partial<Meaning>} Slots */

const SIGNED = "more|fewer|add|remove|join|absent|cancel";
const MOVED = "move|later|earlier|back|forward";
/** Until a workshop is found, any will do to tell that a change is meant. @type {Workshop} */
const ANY = { title: "", days: [{ date: "2000-01-01", start: "09:00", end: "17:00" }] };
/** The slot to ask for when a sentence names a field and gives no value. */
const FIELDS = {
  start: "start",
  end: "end",
  date_noun: "date",
  postpone: "date",
  seats: "seats",
  heads: "participants",
  gap: "break_minutes",
  time_noun: "start",
};

/** @type {Reader} */
export function renaming(sentence) {
  const cue = sentence.first("rename");
  if (!cue) return undefined;
  const [before, after] = [sentence.around(cue).upTo(cue), sentence.beyond(cue)];
  const isNoun = is(cue, "title_noun");
  if (isNotMeant(before) || isQuestion(before) || before.has("name|unknown")) return undefined;
  const other = after.terms.findIndex(
    (term) => !is(term, "the|of|event|it|owner|set|filler|pause"),
  );
  const object = after.terms.slice(0, other < 0 ? undefined : other);
  const link = after.terms[other];
  // In "appelle-le Poterie pour tous", "pour" belongs to the title.
  const isLinked = is(link, "to|as|be") && !(is(link, "for|with") && !isNoun);
  if (is(link, "name") && is(after.after(link, "session_noun"), "to|as")) return undefined;
  if (isNoun && !isLinked && !before.has("set|new") && !is(after.terms[0], "pause"))
    return undefined;
  const article = is(object[0], "the|it")
    ? object[is(object[1], "event") && !is(object[1], "title|other") ? 1 : 0]
    : undefined;
  const from = isLinked
    ? is(link, "to") && after.after(link, "none")?.said === "be"
      ? after.after(link, "none")
      : link
    : (article ?? cue);
  const words = sentence.beyond(from).terms;
  while (is(words.at(-1), "polite|pause|correction")) words.pop();
  const first = words.find((term) => !is(term, "pause"));
  first?.tags.add("in_title");
  const isEmpty =
    !first ||
    words.every(
      (term) =>
        is(term, "of|the") || (is(term, "event") && words.length < 4 && is(words[0], "of|the")),
    );
  const title = isEmpty ? undefined : asTitle(cue.text.slice(first.from, words.at(-1)?.to));
  return {
    intent: "change",
    title,
    ask: title ? undefined : "title",
    what_if: isSupposed(before) || undefined,
  };
}

/** @type {Reader} */
export function eventChange(sentence, context) {
  const workshop = context.workshop ?? ANY;
  if (sentence.has("activity|group|leader|equipment")) return undefined;
  const subject = sentence.upTo(sentence.first(QUANTITY)).foreign();
  if (subject.length || sentence.has("vaguely")) return undefined;
  /** @type {Slots} */
  const slots = { ...windowIn(sentence, workshop, context), ...dayIn(sentence, workshop, context) };
  for (const clause of sentence.clauses("but|so|because|and")) {
    for (const term of newValues(clause, "duration"))
      Object.assign(slots, lengthIn(term, clause, sentence, workshop));
    const counts = newValues(clause, "number");
    for (const term of counts.length ? counts : oneIn(clause)) {
      const count = countIn(term, clause, sentence, context);
      if (Object.keys(count).some((slot) => slot in slots)) return undefined;
      Object.assign(slots, count);
    }
  }
  if (sentence.has("no_gap")) slots.break_minutes = 0;
  if (Object.keys(slots).length) return { intent: "change", ...slots };
  if (sentence.has(QUANTITY) || sentence.foreign().length) return undefined;
  const field = Object.entries(FIELDS).find(([cue]) => sentence.has(cue))?.[1];
  const ask =
    field ??
    (sentence.has("session_noun") && sentence.has("longer|shorter|lasts")
      ? "session_minutes"
      : undefined);
  if (ask && sentence.has(`set|polite|${MOVED}|longer|shorter|more|fewer`))
    return { intent: "change", ask };
  return sentence.has(MOVED) && sentence.has("event|it|all")
    ? { intent: "change", ask: sentence.has("later|earlier") ? "start" : "date" }
    : undefined;
}

/** @param {Sentence} sentence @param {Workshop} workshop @param {Context} context @returns {Slots} */
function windowIn(sentence, { days: [day] }, context) {
  const times = sentence.all("time").filter((term) => !is(term, "old"));
  if (
    !times.length ||
    sentence.has("absent|arrives|cancel") ||
    (sentence.has("leaves") && !sentence.has("end|start|move"))
  )
    return {};
  const edgeOf = (/** @type {Term} */ term) => {
    const next = sentence.after(term, "none");
    const cue =
      is(next, "start|end") && !is(sentence.after(next), "at|to|time")
        ? next
        : sentence.upTo(term).last("start|end|until");
    return cue && (is(cue, "start") ? "start" : "end");
  };
  const [first, second] = times;
  if (
    second &&
    is(sentence.before(first), "from") &&
    is(sentence.before(second), "to") &&
    sentence.has(`set|${MOVED}`)
  ) {
    const edge = edgeOf(first) ?? "start";
    const wasSo = timeOf(first, sentence, context) === day[edge];
    if (wasSo && (edgeOf(first) || sentence.has(MOVED))) times.shift();
  }
  const isAboutIt =
    sentence.has(`start|end|until|held|event|time_noun|set|switch|${MOVED}|it+be`) ||
    second ||
    (sentence.has("it|we") && sentence.has("be|from"));
  if (
    !isAboutIt ||
    times.length > 2 ||
    (sentence.has("unknown") && !sentence.has(`start|end|event|${MOVED}`))
  )
    return {};
  const ends =
    times.length === 2
      ? [edgeOf(times[0]) === "end" ? times[0] : times[1]]
      : times.filter((term) => edgeOf(term) === "end");
  const opens = times.find((term) => !ends.includes(term));
  const start = opens && timeOf(opens, sentence, context);
  const end = ends[0] && timeOf(ends[0], sentence, context, start ?? day.start);
  if (start && !end && !timePlus(start, lengthOf(day)) && day.start < day.end)
    return { outside: true };
  return { ...(start && { start }), ...(end && { end }) };
}

/** @param {Sentence} sentence @param {Workshop} workshop @param {Context} context @returns {Slots} */
function dayIn(sentence, { days }, context) {
  const current = days[0].date;
  const span = sentence.first("days");
  if (span && sentence.has(MOVED)) {
    const by = shiftOf(span, sentence);
    return by ? { date: addDays(current, by) } : { ask: "date" };
  }
  const said = newValues(sentence, "date");
  const term = said.at(-1);
  if (!term || sentence.has("absent|cancel")) return {};
  const isOwn = (/** @type {Term} */ each) =>
    days.some(({ date }) => date === dateOf({ ...each, tags: new Set(each.tags) }, context));
  const isSent =
    (sentence.has(`${MOVED}|date_noun`) || is(term, "following")) &&
    !is(sentence.after(term, "none"), "owner");
  if (said.length > 1 && isOwn(said[0])) use(said[0]);
  if (!isSent && (isOwn(term) || term.date === context.today)) return use(term) && {};
  const isAboutIt =
    isSent || sentence.has("held|event|it|set|switch|start|old|correction|time_noun|polite");
  if (!isAboutIt || (!isSent && sentence.has("unknown") && !sentence.has("event"))) return {};
  const among = newDatesFor(term, current, sentence, context);
  const chosen = among.length > 1 ? among.find((date) => context.chosen?.includes(date)) : among[0];
  if (chosen)
    return sentence.has("morning|afternoon|evening") && !sentence.has("time")
      ? { date: chosen, ask: "start" }
      : { date: chosen };
  return { ask: "date", among: among.length ? among : undefined };
}

/** @param {Term} term @param {Sentence} clause @param {Sentence} sentence @param {Workshop} workshop @returns {Slots} */
function lengthIn(term, clause, sentence, workshop) {
  const [day] = workshop.days;
  const scope = clause.has(`gap|session_noun|event|start|end|${MOVED}`) ? clause : sentence;
  const isShift =
    scope.has(`${MOVED}|late`) && !(is(scope.before(term), "to") && scope.has("gap|plural"));
  const edge = (/** @type {"start" | "end"} */ name, /** @type {number} */ by) => {
    const time = timePlus(day[name], by);
    const fits = time && (name === "end" || day.end < day.start || timePlus(day.end, by));
    return fits ? { [name]: time } : { outside: true };
  };
  if (scope.has("gap")) return { break_minutes: amountAfter(term, scope, workshop.break_minutes) };
  if (isShift) {
    const by = shiftOf(term, scope);
    const name = scope.has("end") && !scope.has("start") ? "end" : "start";
    return by ? edge(name, by) : { ask: name };
  }
  const isEach =
    scope.has("plural|each") || scope.all("session_noun").some((each) => !is(each, "event"));
  if (isEach)
    return workshop.sessions
      ? { ask: "sessions" }
      : { session_minutes: amountAfter(term, scope, workshop.session_minutes) };
  if (!scope.has("event|it|we|end|all") || !scope.has("lasts|longer|shorter|more|fewer|add|set"))
    return {};
  const start = sentence.first("time+used");
  const length = amountAfter(term, scope, lengthOf(day));
  const moved = start
    ? minutesOf(timeOf(start, sentence, { today: "", now: "", workshop })) - minutesOf(day.start)
    : 0;
  return directionOf(scope) ? {} : edge("end", moved + length - lengthOf(day));
}

/** "Someone cancelled", "an extra chair": the word that stands for one. @param {Sentence} clause */
function oneIn(clause) {
  if (!clause.has(SIGNED)) return [];
  const isOne = (/** @type {Term} */ term) => {
    const noun = clause.after(term, "more|new|about");
    return (
      is(term, "someone") ||
      (is(noun, "heads|seats") &&
        !/s$|^(monde|people)$/.test(noun?.said ?? "") &&
        !/^des$/i.test(term.said))
    );
  };
  return clause.all("someone|a|more").filter(isOne).slice(0, 1);
}

/** @param {Term} term @param {Sentence} clause @param {Sentence} sentence @param {Context} context @returns {Slots} */
function countIn(term, clause, sentence, context) {
  const { workshop } = context;
  const noun = clause.after(term, "more|fewer|new|about|of|the|unknown|filler");
  const since = clause.beyond(clause.upTo(term).last("number"));
  const lead = since.terms.length ? since.upTo(term) : clause.upTo(term);
  const cue = lead.last("holds|seats|heads|come|room_noun|room");
  const isHeld =
    is(cue, "holds") ||
    (is(cue, "room_noun|room|seats") &&
      !clause.has("come|join|absent") &&
      !(lead.has("we") && lead.has("be") && !lead.has("move")));
  const isSeats = is(noun, "seats") || isHeld;
  const isOurs =
    lead.has("we|have") &&
    (lead.has("be") || (lead.has("set") && is(clause.before(term), "to"))) &&
    !lead.has("unknown");
  const isHeads =
    is(noun, "heads") ||
    is(term, "someone") ||
    is(cue, "heads|come") ||
    isOurs ||
    clause.has("come|join|absent|cancel") ||
    lead.has("group_noun");
  const whole =
    sentence.all("number").length === 1 &&
    sentence.has("heads") !== sentence.has("seats") &&
    clause.isOnly(`${PADDING}|number|to|be|it|set|we`);
  const slot =
    isSeats || (whole && sentence.has("seats"))
      ? "seats"
      : isHeads || whole
        ? "participants"
        : undefined;
  if (!slot || (slot === "seats" && lead.has("need") && !clause.has("more"))) return {};
  const named = sentence.first("room");
  const rooms = slot === "seats" ? (workshop?.rooms ?? []) : [];
  const among = named ? namesOf(named, context) : rooms.map(({ name }) => name);
  const room = rooms.find(({ name }) =>
    among.length === 1 ? among[0] === name : context.chosen?.includes(name),
  );
  const value = amountAfter(term, clause, room?.seats ?? workshop?.[slot]);
  if (!rooms.length || room) return { [slot]: value, ...(room && { room: room.name }) };
  return { ask: "room", among, seats: clause.has(SIGNED) ? undefined : value };
}
