// Sessions that go to another time, day, room or leader.

import { addDays, lengthOf } from "../../../common/clock.js";
import { is, PADDING, use, written } from "../sentence.js";
import {
  idsOf,
  isUnclear,
  matching,
  namesOf,
  namesSessions,
  oneAmong,
  sessionsAt,
  whichSession,
} from "../slots/sessions.js";
import { newDatesFor, shiftOf, timeOf, timePlus } from "../slots/times.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Meaning, Reader, Session, Term } from "../types.js" */
/** @typedef {Partial<Meaning>} Slots */

const MOVED = "move|later|earlier|back|forward|switch";
const PLACED = `${MOVED}|set|start|held|be|lead|swap|old|with`;

/** @type {Reader} */
export function move(heard, context) {
  // As in "wrap-up 15:45".
  const isTerse = heard.isOnly(`${PADDING}|the|activity|group|time|room`) && heard.has("activity");
  const isPlaced = isTerse || heard.has(PLACED) || heard.hasEach("activity", "to|at|in|on|another");
  if (!isPlaced || heard.has("number|cancel")) return undefined;
  if (!context.workshop?.sessions) return strangerIn(heard, context);
  // In "the quiz after lunch", lunch stays where it is.
  const anchor = heard.all("activity").find((term) => is(heard.before(term), "after|before"));
  const sentence = heard.without([anchor]);
  if (!isAboutSessions(sentence)) return undefined;

  const { pointers, targets } = rolesIn(sentence, context);
  const shift = sentence.first("duration|days");
  const asksForAnother = sentence.hasEach(
    "set|new|need|lead|another",
    "room_noun|leader_noun|time_noun|date_noun",
  );
  const isOrdered = sentence.has(MOVED) || (!shift && (asksForAnother || sentence.has("replace")));
  if (!targets.length && !isOrdered) return undefined;

  const sessions = sessionsAt(pointers, sentence, context);
  const to = destination(targets, shift, sessions[0], sentence, context);
  const takesOne = to.start || to.outside || is(shift, "duration");
  const isUnsaid = pointers.every((term) => is(term, "now|date"));
  const isOneRound = sessions.every(({ round }) => round && round === sessions[0].round);
  const spansRounds = to.date && sessions.some(({ round }) => round);
  const isAmbiguous = isUnsaid || ((takesOne || spansRounds) && !isOneRound);
  if (isUnclear(pointers, sessions) || (isAmbiguous && sessions.length > 1))
    return { ...to, ...(shift && { start: undefined }), ...whichSession("move", sessions) };
  const replaces = to.leader && pointers.find((term) => is(term, "leader"))?.names?.[0];
  const meaning = { intent: "move", sessions: idsOf(sessions), ...to, replaces };
  if (anchor && !to.start) return { ask: "start", ...meaning };
  return targets.length || shift ? meaning : { ask: lackingIn(sentence), ...meaning };
}

/** Not so in "move the projector" or "put the prize for the quiz in the library".
 * @param {Sentence} sentence */
function isAboutSessions(sentence) {
  const activity = sentence.first("activity");
  if (activity)
    return !(is(sentence.before(activity), "of|for") && sentence.upTo(activity).hasForeign());
  const isByLeaderOrRoom =
    sentence.all("leader|room").length > 1 || sentence.hasEach("leader|room", `${MOVED}|replace`);
  const isAboutAThing = sentence.hasForeign() || sentence.has("equipment|participant|seats|gap");
  return (namesSessions(sentence) || isByLeaderOrRoom) && !isAboutAThing;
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
  const pointers = sentence.all("activity|group|choice_round|rank|last|next");
  /** @type {Term[]} */
  const targets = [];
  const incoming = incomingLeader(sentence);
  const open = sentence.all("room|leader|time|date");
  const hasRange =
    sentence.all("time").length === 2 && sentence.has("from|between|until") && !sentence.has(MOVED);

  /** @param {Term} term */
  const isTarget = (term) => {
    const link = sentence.before(term);
    if (term === incoming || (is(link, "to") && !is(link, "at|in"))) return true;
    if (hasRange && is(term, "time") && !is(term, "old")) return true;
    if (describesThem(term, sentence) || (incoming && is(term, "leader"))) return false;
    const isLast = open.at(-1) === term;
    const isAllThatIsLeft = isLast && !targets.length && !sentence.has("duration|days");
    if (isAllThatIsLeft && is(link, "to|at|in") && !is(term, "leader")) return true;
    const held = sessionsAt(pointers, sentence, context);
    if (!is(term, "time")) return !matching(term, held, sentence, context).length;
    const picksAmongSeveral = !isLast && held.length > 1 && !is(link, "to");
    return (
      !picksAmongSeveral && held.every(({ start }) => start !== timeOf(term, sentence, context))
    );
  };
  for (const term of open) (isTarget(term) ? targets : pointers).push(term);

  if (!targets.some((term) => is(term, "time|date")))
    pointers.push(...sentence.all("morning|afternoon").filter((term) => !isGoal(term, sentence)));
  return { pointers, targets };
}

/** "From the library", "Sam's session", "the 11 o'clock". @param {Term} term @param {Sentence} sentence */
function describesThem(term, sentence) {
  return (
    is(term, "old") ||
    is(sentence.before(term), "from|of") ||
    is(sentence.after(term, "none"), "owner|activity|session_noun") ||
    (is(term, "time") && is(sentence.before(term, "filler|about"), "the"))
  );
}

/** @param {Term} term @param {Sentence} sentence */
function isGoal(term, sentence) {
  return is(sentence.before(term), "to");
}

/** Of the leaders who are named, the one who takes over. @param {Sentence} sentence */
function incomingLeader(sentence) {
  const leaders = sentence.all("leader");
  const [first, second] = leaders;
  if (!second) {
    const verb = sentence.beyond(first).first("replace");
    const isActive =
      !is(sentence.before(verb), "be") && !is(sentence.after(first, "none"), "owner");
    return verb && isActive && !sentence.has("absent|move") ? first : undefined;
  }
  const leaving = leaders.find(
    (term) => is(term, "old") || sentence.around(term, "but|so|because|and").has("absent"),
  );
  if (leaving) return leaders.find((term) => term !== leaving);
  const link = sentence.before(second);
  const isTradedFor = is(link, "for") && sentence.upTo(first).has("swap|switch|replace");
  if (is(link, "agent|with|to") || isTradedFor) return second;
  return is(link, "and") ? undefined : first;
}

/** @param {Term[]} targets @param {Term | undefined} shift @param {Session | undefined} session
 * @param {Sentence} sentence @param {Context} context @returns {Slots} */
function destination(targets, shift, session, sentence, context) {
  const ofKind = (/** @type {string} */ kind) => targets.filter((term) => is(term, kind));
  /** @param {string} kind */
  const named = (kind) => {
    const among = ofKind(kind).flatMap((term) => namesOf(term, context));
    return among.length ? oneAmong(kind, among, context) : {};
  };
  const [[first, last], [day]] = [ofKind("time"), ofKind("date")];
  const start = first && timeOf(first, sentence, context);
  /** @type {Slots} */
  const to = { ...named("room"), ...named("leader"), ...(start && { start }) };
  if (!session) return to;
  if (day)
    Object.assign(to, oneAmong("date", newDatesFor(day, session.date, sentence, context), context));
  if (start) {
    const minutes = last
      ? lengthOf({ start, end: timeOf(last, sentence, context, start) })
      : use(sentence.first("duration"))?.amount;
    return minutes && minutes !== lengthOf(session) ? { ...to, minutes } : to;
  }
  if (sentence.all("morning|afternoon").some((term) => day || isGoal(term, sentence)))
    to.ask ??= "start";
  return shift ? { ...to, ...shifted(session, shift, sentence) } : to;
}

/** @param {Session} session @param {Term} shift @param {Sentence} sentence @returns {Slots} */
function shifted(session, shift, sentence) {
  const by = shiftOf(shift, sentence);
  if (is(shift, "days")) return by ? { date: addDays(session.date, by) } : { ask: "date" };
  if (!by) return { ask: "start" };
  const start = timePlus(session.start, by);
  return start ? { start } : { outside: true };
}
