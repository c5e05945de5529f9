// Sessions that go to another time, day, room or leader, or that trade places.

import { addDays, lengthOf } from "../../../common/clock.js";
import { is, use, written } from "../sentence.js";
import {
  idsOf,
  isUnclear,
  matching,
  namesOf,
  POINTER,
  sessionsAt,
  whichSession,
} from "../slots/sessions.js";
import { newDatesFor, shiftOf, timeOf, timePlus } from "../slots/times.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Meaning, Reader, Session, Term } from "../types.js" */

const MOVED = "move|later|earlier|back|forward|switch";
const PLACED = `${MOVED}|set|start|held|be|lead|swap|old|with`;

/** @type {Reader} */
export function swap(sentence, context) {
  const mutual = sentence.first("mutual");
  if (mutual && sentence.all("activity").length === 2)
    return swapOf(
      sentence
        .all("activity")
        .map((term) => sessionsAt([term, ...sentence.all("group")], sentence, context)),
    );
  const joint = sentence.beyond(sentence.first("name|time")).first("and|with|for");
  const isSwitched = sentence.has("switch") && joint && !sentence.beyond(joint).has("to");
  if (!(sentence.has("swap") || isSwitched) || !context.workshop?.sessions) return undefined;
  const sides = joint ? [sentence.upTo(joint), sentence.beyond(joint)] : [];
  // "Swap Léa for Sam" is a change of leader.
  if (is(joint, "for|with") && !sides[1].has("activity|group|time")) return undefined;
  if (!sides.length || !sides.every((side) => side.has(POINTER))) return whichSession("swap", []);
  const found = sides.map((side, index) => {
    // In "swap group 1's first aid and fire safety", the group holds for both.
    const shared = ["activity", "group"]
      .filter((kind) => !side.has(kind))
      .flatMap((kind) => sides[1 - index].all(kind));
    const own = side.all(POINTER);
    const both = sessionsAt([...own, ...shared], sentence, context);
    return both.length ? both : sessionsAt(own, sentence, context);
  });
  return swapOf(found);
}

/** @param {Session[][]} found The sessions that fit each side. */
function swapOf(found) {
  const unclear = found.find((sessions) => sessions.length !== 1);
  if (unclear || found[0][0] === found[1][0]) return whichSession("swap", unclear ?? []);
  return { intent: "swap", sessions: idsOf(found.flat()) };
}

/** @type {Reader} */
export function move(heard, context) {
  if (!heard.has(PLACED) && !(heard.has("activity") && heard.has("to|at|in|on"))) return undefined;
  if (heard.has("number|cancel")) return undefined;
  const anchor = heard.all("activity").find((term) => is(heard.before(term), "after|before"));
  const sentence = heard.without([anchor]);
  const isNamed =
    sentence.has("activity|group") ||
    sentence.all("session_noun").some((term) => !is(term, "event"));
  const isByLeaderOrRoom =
    sentence.all("leader|room").length > 1 ||
    (sentence.has("leader|room") && sentence.has(`${MOVED}|replace`));
  if (!context.workshop?.sessions) return strangerIn(sentence, context);
  if (!isNamed && !isByLeaderOrRoom) return undefined;
  if (
    !sentence.has("activity") &&
    (sentence.foreign().length || sentence.has("equipment|participant|seats|gap"))
  )
    return undefined;
  if (
    sentence.upTo(sentence.first("activity")).foreign().length &&
    is(sentence.before(sentence.first("activity")), "of|for")
  )
    return undefined;

  const { pointers, targets } = rolesIn(sentence, context);
  const sessions = sessionsAt(pointers, sentence, context);
  const shift = sentence.first("duration|days");
  const isOrdered =
    sentence.has(`${MOVED}|replace`) ||
    (sentence.has("set|new|need|lead") &&
      sentence.has("room_noun|leader_noun|time_noun|date_noun"));
  if (!targets.length && !shift && !isOrdered) return undefined;
  if (shift && !sentence.has(MOVED) && !targets.length) return undefined;
  const to = destination(targets, shift, sessions, sentence, context);
  const needsOne = to.start || to.outside || is(shift, "duration");
  const isUnsaid = !pointers.some((term) => !is(term, "now|date")) && sessions.length > 1;
  if (isUnsaid || isUnclear(pointers, sessions) || (needsOne && sessions.length > 1))
    return { ...to, ...(shift && { start: undefined }), ...whichSession("move", sessions) };
  const replaces = to.leader && pointers.find((term) => is(term, "leader"))?.names?.[0];
  const lacking =
    anchor && !to.start ? "start" : targets.length || shift ? undefined : lackingIn(sentence);
  return { intent: "move", sessions: idsOf(sessions), ask: lacking, ...to, replaces };
}

/** With no full workshop at hand, "move first aid to 2" may be about another. @param {Sentence} sentence @param {Context} context */
function strangerIn(sentence, context) {
  const words = sentence.all("unknown");
  const isOrdered = sentence.has("move|replace") && !sentence.has("event|all|it|start|end");
  return words.length && isOrdered && (context.others?.length || !context.workshop)
    ? { intent: "move", stranger: written(words) }
    : undefined;
}

/** @param {Sentence} sentence */
function lackingIn(sentence) {
  if (sentence.has("room_noun")) return "room";
  if (sentence.has("leader_noun|replace")) return "leader";
  return sentence.has("postpone|date_noun") ? "date" : "start";
}

/**
 * Sorts the terms into those that say which sessions, and those that say where they go. A room, a
 * leader or a time that the sessions already have says which.
 * @param {Sentence} sentence @param {Context} context
 */
function rolesIn(sentence, context) {
  const pointers = sentence.all("activity|group|rank|last|next");
  /** @type {Term[]} */
  const targets = [];
  const incoming = incomingLeader(sentence);
  const open = sentence.all("room|leader|time|date");
  for (const term of open) {
    const [before, after] = [sentence.before(term, "filler|about"), sentence.after(term, "none")];
    const link = sentence.before(term);
    const isRange =
      is(term, "time") &&
      open.filter((each) => is(each, "time")).length === 2 &&
      !sentence.has(MOVED) &&
      sentence.has("from|between|until");
    const held = sessionsAt(pointers, sentence, context);
    const fits = is(term, "time")
      ? held.some(({ start }) => start === timeOf(term, sentence, context)) ||
        (!is(link, "to") && open.at(-1) !== term && held.length > 1)
      : matching(term, held, sentence, context).length > 0;
    const isSent =
      term === incoming || (is(link, "to") && !is(link, "at|in")) || (isRange && !is(term, "old"));
    const isSaidOf =
      is(term, "old") ||
      is(link, "from|of") ||
      is(after, "owner|activity|session_noun") ||
      (is(before, "the") && is(term, "time"));
    const isLast =
      open.at(-1) === term &&
      !targets.length &&
      is(link, "to|at|in") &&
      !sentence.has("duration|days") &&
      !is(term, "leader");
    const points =
      !isSent && (isSaidOf || (fits && !isLast) || (is(term, "leader") && Boolean(incoming)));
    (points ? pointers : targets).push(term);
  }
  if (!targets.some((term) => is(term, "time|date")))
    pointers.push(
      ...sentence
        .all("morning|afternoon")
        .filter((term) => !is(sentence.before(term), "to") && !is(term, "to")),
    );
  return { pointers, targets };
}

/** Of two leaders, the one who takes over. @param {Sentence} sentence */
function incomingLeader(sentence) {
  const leaders = sentence.all("leader");
  const [first, second] = leaders;
  if (!second) {
    const verb = sentence.first("replace|lead");
    const leads =
      first &&
      verb &&
      first.from < verb.from &&
      !sentence.has("absent|move") &&
      !is(sentence.after(first, "none"), "owner");
    return leads && is(verb, "replace") && !is(sentence.before(verb), "be") ? first : undefined;
  }
  const leaving = leaders.find(
    (term) => is(term, "old") || sentence.around(term, "but|so|because|and").has("absent"),
  );
  if (leaving) return leaders.find((term) => term !== leaving);
  const isHandedTo =
    is(sentence.before(second), "agent|with|to") ||
    /^by$/i.test(sentence.before(second)?.said ?? "");
  const isTradedFor =
    sentence.upTo(first).has("swap|switch|replace") && is(sentence.before(second), "for");
  if (isHandedTo || isTradedFor) return second;
  return is(sentence.before(second), "and") ? undefined : first;
}

/** @param {Term[]} targets @param {Term | undefined} shift @param {Session[]} sessions
 * @param {Sentence} sentence @param {Context} context @returns {Partial<Meaning>} */
function destination(targets, shift, [session], sentence, context) {
  /** @type {Partial<Meaning>} */
  const to = {};
  for (const slot of /** @type {const} */ (["room", "leader"])) {
    const among = targets
      .filter((term) => is(term, slot))
      .flatMap((term) => namesOf(term, context));
    const name = among.length > 1 ? among.find((each) => context.chosen?.includes(each)) : among[0];
    if (among.length) Object.assign(to, name ? { [slot]: name } : { ask: slot, among });
  }
  const [start, end] = targets.filter((term) => is(term, "time"));
  if (start) to.start = timeOf(start, sentence, context);
  if (!session) return to;
  const minutes =
    end && to.start
      ? lengthOf({ start: to.start, end: timeOf(end, sentence, context, to.start) })
      : start && is(shift, "duration")
        ? use(shift)?.amount
        : undefined;
  if (minutes && minutes !== lengthOf(session)) to.minutes = minutes;
  const day = targets.find((term) => is(term, "date"));
  const dates = day ? newDatesFor(day, session.date, sentence, context) : [];
  const date = dates.length > 1 ? dates.find((each) => context.chosen?.includes(each)) : dates[0];
  if (day)
    Object.assign(to, date ? { date } : { ask: "date", among: dates.length ? dates : undefined });
  if (
    !start &&
    sentence.all("morning|afternoon").some((term) => day || is(sentence.before(term), "to"))
  )
    to.ask ??= "start";
  if (!shift || start) return to;
  const by = shiftOf(shift, sentence);
  if (!by) return { ...to, ask: is(shift, "days") ? "date" : "start" };
  if (is(shift, "days")) return { ...to, date: addDays(session.date, by) };
  const moved = timePlus(session.start, by);
  return moved ? { ...to, start: moved } : { ...to, outside: true };
}
