// When, where, who and how many: from the plan on screen, or from the released plans of all events.

import { formatDay, formatList, language, t } from "../../app/i18n.js";
import { lengthOf } from "../../common/clock.js";
import { call } from "../../mcp/connection.js";
import { underWay, upcoming } from "../understanding/slots/sessions.js";
import { recall } from "./answers.js";
import { describePlan } from "./describing.js";
import { after } from "./replies.js";
import { contextOf, groupName, plannedIn, sessionSetting } from "./scene.js";

/** @import { Context, Session, Workshop as Scene } from "../understanding/types.js" */
/** @import { Data, Meaning, Reply, Request, Workshop } from "./types.js" */

const MAX_TOLD = 8;
const MAX_NAMED = 30;

/** @param {Request} request @returns {Promise<Reply>} */
export async function answer(request) {
  const { meaning, context, workshop } = request;
  const scene = context.workshop;
  const { wants, activity, group, room, who, date, last_date, time, from, until, moment } = meaning;
  const isNarrowed =
    activity || meaning.round || group || room || who || time || from || until || moment;
  const isOutside = date && (last_date || !scene?.days.some((day) => day.date === date));
  if (!scene || (isOutside && !activity && !group && wants !== "how_many"))
    return answerFromSchedule(request);
  if (wants === "how_many" && room && !time && !moment) return { text: seatsOf(room, scene) };
  if (wants === "how_many" && !(activity || meaning.round || group || who || time || moment))
    return { text: figuresOf(scene, workshop) };
  if (wants === "when" && !isNarrowed) return { text: hoursOf(scene, workshop, meaning) };
  if (!scene.sessions && (wants === "where" || wants === "who")) return recall(meaning);
  if (!plannedIn(workshop).length) return after(t.assistant.noTimetable, describePlan(workshop));

  const sessions = matching(await sessionsOf(request), meaning, context);
  if (!sessions.length) return { text: t.assistant.nothingThen(scene.title) };
  if (wants === "who" && group && !activity && !scene.people && !moment && !time) {
    const own = sessions.find((each) => each.group === group);
    return { text: t.assistant.noNames(groupName(group), t.count.people(own?.participants ?? 0)) };
  }
  const lines = linesOf(sessions, context, (session) => {
    if (wants === "how_many" || !scene.sessions) return t.count.people(session.participants ?? 0);
    return wants === "when" && activity ? t.count.minutes(lengthOf(session)) : "";
  });
  const members = wants === "who" && scene.people && (await membersOf(request, sessions));
  const isStale = workshop.plan?.status !== "ready";
  return {
    text: [isStale && t.assistant.asHandedOut, ...lines, members].filter(Boolean).join("\n"),
  };
}

/** What the schedule does not know may be in the notes. @param {Partial<Request> & { meaning: Meaning }} request @returns {Promise<Reply>} */
export async function answerFromSchedule({ meaning, context = contextOf(null) }) {
  const { date, last_date, time, moment, stranger, who = stranger, group, room } = meaning;
  const start = date ?? (time || moment === "now" ? context.today : undefined);
  const args = { start, end: last_date ?? start, who: who ?? group, room, language };
  const found = await call("schedule", args).catch((error) => {
    if (error.code !== "InvalidInput") throw error;
  });
  const isDated = Boolean(start || moment) && !stranger;
  if (!found || (!isDated && (!found.total || meaning.wants === "how_many")))
    return recall(meaning);
  const sessions = matching(
    found.sessions,
    { ...meaning, who: undefined, room: undefined, group: undefined, round: undefined },
    context,
  );
  if (!sessions.length) return { text: t.assistant.nothingReleased };
  const event = (/** @type {Data} */ { event, title, standing }) =>
    [
      event !== title && event,
      !["current", "finished", "outdated"].includes(standing) && t.assistant.needsRepair,
    ]
      .filter(Boolean)
      .join(", ");
  return {
    text: [
      t.assistant.fromReleases,
      ...linesOf(sessions, { ...context, workshop: null }, event),
    ].join("\n"),
  };
}

/** @param {Session[]} all @param {Meaning} meaning @param {Context} context */
export function matching(
  all,
  { activity, group, round, room, who, date, last_date, time, from, until, moment },
  context,
) {
  const isLeader = who && context.workshop?.leaders?.includes(who);
  const sessions = all.filter(
    (each) =>
      (!activity || each.title === activity) &&
      (!group || each.group === group || !each.group) &&
      (!round || each.round === round) &&
      (!room || each.room === room) &&
      (!isLeader || each.leaders.includes(who)) &&
      (!date || (date <= each.date && each.date <= (last_date ?? date))) &&
      (!from || each.end > from) &&
      (!until || each.start < until) &&
      (!time || from || until || (each.start <= time && time < each.end)),
  );
  if (!moment || time) return sessions;
  const running = moment === "now" ? underWay(sessions, context) : [];
  return running.length ? running : upcoming(sessions, context);
}

/** One line for each session, under its day unless that is today.
 * @param {Session[]} sessions @param {Context} context @param {(session: Session) => string} [remark] */
export function linesOf(sessions, { today }, remark = () => "") {
  const lines = sessions.slice(0, MAX_TOLD).flatMap((session, index) => {
    const { date, start, end, title, group } = session;
    const about = [title, group && groupName(group), sessionSetting(session), remark(session)];
    const isNewDay = date !== (sessions[index - 1]?.date ?? today);
    return [
      ...(isNewDay ? [formatDay(date)] : []),
      `${start}–${end} ${about.filter(Boolean).join(", ")}`,
    ];
  });
  return sessions.length > MAX_TOLD
    ? [...lines, t.assistant.moreSessions(sessions.length - MAX_TOLD)]
    : lines;
}

/** Only the server knows a participant's own sessions. @param {Request} request @returns {Promise<Session[]>} */
async function sessionsOf({ workshop, meaning: { who }, context }) {
  const { sessions, title = "", days = [], leaders } = context.workshop ?? {};
  if (!sessions)
    return plannedIn(workshop).map((each) => ({
      ...each,
      room: undefined,
      round: undefined,
      title,
      date: days[0].date,
      group: String(each.group),
      leaders: [],
    }));
  if (!who || leaders?.includes(who)) return sessions;
  const own = await seenBy(workshop, who);
  return sessions.filter(({ id }) => own.some((each) => each.id === id));
}

/** @param {Request} request @param {Session[]} sessions */
async function membersOf({ workshop, meaning: { group } }, sessions) {
  const session =
    sessions.length === 1 ? sessions[0] : sessions.find((each) => group && each.group === group);
  const names = session ? ((await seenBy(workshop, `session:${session.id}`))[0]?.names ?? []) : [];
  return (
    names.length > 0 &&
    names.length <= MAX_NAMED &&
    t.labelled(t.fields.participants, formatList(names))
  );
}

/** @param {Workshop} workshop @param {string} audience @returns {Promise<Data[]>} */
async function seenBy({ id, memory, plan }, audience) {
  const strategy = plan?.strategy === "single" ? undefined : (plan?.strategy ?? undefined);
  const args = { memory_id: id, expected_version: memory?.version, strategy, audience, language };
  const seen = await call("prepare_workshop", args);
  return plannedIn({ plan: seen });
}

/** @param {string} room @param {Scene} scene */
function seatsOf(room, { rooms }) {
  const seats = rooms?.find(({ name }) => name === room)?.seats;
  return t.labelled(room, seats === undefined ? t.assistant.anySeats : t.count.seats(seats));
}

/** @param {Scene} scene @param {Workshop} workshop */
function figuresOf({ title, participants, seats, rooms, leaders, sessions }, workshop) {
  const groups = new Set(sessions?.flatMap(({ group }) => group ?? [])).size;
  const figures = {
    participants,
    seats,
    waiting: workshop.plan?.waitlisted_participants,
    groups,
    sessions: plannedIn(workshop).length,
    rooms: rooms?.length,
    leaders: leaders?.length,
  };
  const told = Object.entries(figures).flatMap(([name, count]) =>
    count ? [t.assistant.figures[name](count)] : [],
  );
  return t.assistant.has(title, formatList(told));
}

/** @param {Scene} scene @param {Workshop} workshop @param {Meaning} meaning */
function hoursOf({ title, days, session_minutes, break_minutes }, workshop, { date }) {
  const told = days.filter((day) => !date || day.date === date).slice(0, MAX_TOLD);
  const last = plannedIn(workshop)
    .map(({ end }) => end)
    .sort()
    .at(-1);
  return [
    t.assistant.runs(
      title,
      formatList(
        told.map((day) => t.assistant.dayAndHours(formatDay(day.date), day.start, day.end)),
      ),
    ),
    days.length > MAX_TOLD && !date && t.assistant.daysInAll(days.length),
    last && days.length === 1 && t.assistant.lastEnds(last),
    session_minutes && t.assistant.sessionsLast(session_minutes),
    break_minutes && t.assistant.gapIs(break_minutes),
  ]
    .filter(Boolean)
    .join(" ");
}
