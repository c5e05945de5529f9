// What can be done to the sessions of a plan: each becomes an edit, with the words that read it back.

import { formatDay, formatList, language, t } from "../../app/i18n.js";
import { briefOf } from "../../briefs/brief.js";
import { addMinutes, lengthOf } from "../../common/clock.js";
import * as edits from "../../workshop/model/edits.js";
import { complete } from "../understanding/index.js";
import { changeEvent } from "./event-edits.js";
import { askToForget } from "./notes.js";
import { offer } from "./offering.js";
import { after } from "./replies.js";
import { plannedIn, resourceCalled, sessionName } from "./scene.js";

/** @import { Data, Eventual, Reply, Request } from "./types.js" */

/** @param {Request} request @returns {Promise<Reply>} */
export async function move(request) {
  const { brief, sessions, planned, names } = partsOf(request);
  const { date, start, room, leader, replaces, minutes } = request.meaning;
  /** @param {string} kind @param {string} [name] */
  const keyOf = (kind, name) => resourceCalled(name, kind, request.workshop)?.key;
  const to = {
    date,
    start,
    room: keyOf("room", room),
    leader: keyOf("person", leader),
    replaces: keyOf("person", replaces),
  };
  const [first] = sessions;
  const isOneLeader = sessions.length === 1 && first.staff.length === 1;
  if (leader && !replaces && isOneLeader) to.replaces = first.staff[0];
  // A choice session starts with its round.
  const round = (date || start) && first.round;
  const when = { date: date ?? first.day, start: start ?? first.start };
  const patch = {
    ...(round
      ? edits.moveRound(brief, round, when)
      : date && edits.postponeSession(brief, first, { ...to, date }, planned)),
    ...((!date || round || sessions.length > 1) &&
      edits.moveSessions(
        brief,
        sessions.map((session) => [session, to]),
      )),
    ...(minutes && edits.stretchSession(brief, first, minutes)),
  };
  const words = [
    round
      ? t.assistant.to.move(t.trust.quoted(t.full.round(round)), date && formatDay(date), start)
      : (date || start || room) && t.assistant.to.move(names, date && formatDay(date), start, room),
    round && room && t.assistant.to.move(names, undefined, undefined, room),
    leader && t.assistant.to.handOver(names, leader, replaces),
    minutes && t.assistant.to.resize(first.title, lengthOf(first), minutes),
  ];
  return amendable(request, "start", move, { patch, words: formatList(words.filter(Boolean)) });
}

/** @param {Request} request */
export function swap(request) {
  const { brief, sessions, names, memory } = partsOf(request);
  return offer(request, {
    memory,
    patch: edits.swapSessions(brief, sessions[0], sessions[1]),
    words: t.assistant.to.swap(names),
  });
}

/** @param {Request} request @returns {Promise<Reply>} */
export function resize(request) {
  const {
    brief,
    sessions: [first],
  } = partsOf(request);
  const { minutes = 0 } = request.meaning;
  const words = t.assistant.to.resize(first.title, lengthOf(first), minutes);
  return amendable(request, "minutes", resize, {
    patch: edits.stretchSession(brief, first, minutes),
    words,
  });
}

/** A simple brief has no delays: running late moves its end. @param {Request} request @returns {Promise<Reply>} */
export async function late(request) {
  const { brief, sessions, names } = partsOf(request);
  const { minutes = 0, what_if } = request.meaning;
  if (!brief.days)
    return changeEvent({
      ...request,
      meaning: { intent: "change", end: addMinutes(brief.end, minutes), what_if },
    });
  const words = t.assistant.to.delay(names, minutes);
  return amendable(request, "minutes", late, {
    patch: edits.delaySessions(sessions, minutes),
    words,
  });
}

/** @param {Request} request @returns {Eventual} */
export function cancel(request) {
  const { brief, sessions, planned, names, memory } = partsOf(request);
  const patch = edits.cancelSessions(brief, sessions, planned);
  return offer(request, { memory, patch, words: t.assistant.to.cancel(names) });
}

/** @param {Request} request @returns {Eventual} */
export function cancelWhole(request) {
  const { brief, memory } = partsOf(request);
  if (!brief.days)
    return request.meaning.what_if
      ? { text: t.assistant.forgetToCancel }
      : after(t.assistant.forgetToCancel, askToForget(memory));
  if (brief.cancelled) return { text: t.assistant.alreadySo(brief.title) };
  return offer(request, { memory, patch: edits.cancelEvent(), words: t.assistant.to.cancelEvent });
}

/** Offers an edit whose value can still be put right, as in "no, at three".
 * @param {Request} request @param {string} ask @param {(request: Request) => Eventual} again @param {{ patch: Data, words: string }} edit
 * @returns {Promise<Reply>} */
async function amendable(request, ask, again, edit) {
  const reply = await offer(request, { ...edit, memory: request.workshop.memory });
  /** @param {string} phrase */
  const hear = (phrase) => {
    const meaning = /\?/.test(phrase)
      ? undefined
      : complete({ ...request.meaning, ask }, phrase, language, request.context);
    return meaning && again({ ...request, meaning });
  };
  return reply.options ? { ...reply, hear } : reply;
}

/** @param {Request} request */
function partsOf({ workshop, meaning: { sessions: ids = [] }, context }) {
  const planned = plannedIn(workshop);
  const isMeant = (/** @type {{ id: string }} */ { id }) => ids.includes(id);
  const spoken = context.workshop?.sessions?.filter(isMeant) ?? [];
  const names = formatList(spoken.map((session) => t.trust.quoted(sessionName(session, context))));
  return {
    brief: /** @type {Data} */ (briefOf(workshop)),
    memory: workshop.memory,
    planned,
    sessions: planned.filter(isMeant),
    names,
  };
}
