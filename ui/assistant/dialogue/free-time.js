// Who or what is free, and when. The server counts released plans, absences and calendars.

import { formatDay, formatList, language, t } from "../../app/i18n.js";
import { addMinutes, minutesOf } from "../../common/clock.js";
import { call } from "../../mcp/connection.js";
import { isReleased } from "../../workshop/model/release.js";
import { recall } from "./answers.js";
import { MAX_LISTED } from "./replies.js";
import { contextOf, groupName } from "./scene.js";
import { linesOf, matching } from "./timetable.js";

/** @import { Context, Session } from "../understanding/types.js" */
/** @import { Data, Meaning, Reply, Request } from "./types.js" */

const USUAL_MINUTES = 30;
const SHORTEST_GAP = 15;
const MAX_CHECKED = 20;

/** @param {Partial<Request> & { meaning: Meaning }} request @returns {Promise<Reply>} */
export async function freeTime({ meaning, workshop, context = contextOf(null) }) {
  const { names = [], moment } = meaning;
  const days = context.workshop?.days.filter(({ date }) => date >= context.today);
  const time = meaning.time ?? (moment === "now" ? context.now : undefined);
  const date =
    meaning.date ??
    (moment === "now" ? context.today : days?.length === 1 || time ? days?.[0]?.date : undefined);
  const asked = { ...meaning, time, date: date ?? (time && context.today), moment: undefined };
  if (!names.length) return whichAreFree(asked, context);

  const found = await stretchesFor(names, asked);
  // The server knows nothing of a plan that is not released, or of an example's people.
  const isCounted = found && workshop?.plan && isReleased(workshop.plan);
  const own = isCounted ? [] : takenIn(names, asked, context);
  const isOurs = names.every((name) => knownIn(context).includes(name));
  if (!found && !isOurs) return recall(meaning);
  const who = formatList(found?.resources ?? names.map(groupName));
  const gaps = found || !own.length || asked.time ? [] : gapsAround(own, asked, context);
  if (gaps.length) return { text: [t.assistant.freeOnScreen(who), ...gaps].join("\n") };
  const slots = found?.slots
    .slice(0, MAX_LISTED)
    .map((/** @type {Data} */ slot) => `${formatDay(slot.date)}, ${slot.start}–${slot.end}`);
  const lines = [
    ...(slots?.length
      ? [(own.length ? t.assistant.freeApartFrom : t.assistant.freeAt)(who), ...slots]
      : []),
    found && !slots.length && t.assistant.notFree(who),
    !found && !own.length && t.assistant.noSessionThen(who),
    ...(own.length ? [t.assistant.takenOnScreen(who), ...linesOf(own, context)] : []),
  ];
  return { text: lines.filter(Boolean).join("\n") };
}

/** "Which rooms are free at 11?" @param {Meaning} asked @param {Context} context */
async function whichAreFree(asked, context) {
  const { rooms, leaders } = context.workshop ?? {};
  const candidates = asked.wants === "where" ? rooms?.map(({ name }) => name) : leaders;
  if (!candidates?.length || !(asked.time || asked.from || asked.until))
    return { text: t.assistant.whoAndWhen };
  const idle = candidates
    .filter((name) => !takenIn([name], asked, context).length)
    .slice(0, MAX_CHECKED);
  const found = await Promise.all(idle.map((name) => stretchesFor([name], asked)));
  const free = idle.filter((_, index) => found[index]?.slots.length !== 0);
  return { text: free.length ? t.assistant.areFree(formatList(free)) : t.assistant.noneFree };
}

/** Undefined if the server does not know one of these names.
 * @param {string[]} resources @param {Meaning} asked @returns {Promise<Data | undefined>} */
async function stretchesFor(
  resources,
  { date, last_date, time, from, until, minutes = USUAL_MINUTES },
) {
  const hours =
    from || until
      ? { start: from ?? "08:00", end: until ?? "18:00" }
      : time && { start: time, end: addMinutes(time, minutes) };
  try {
    return await call("find_time", {
      resources,
      minutes,
      start: date,
      end: last_date ?? date,
      within: hours || undefined,
      language,
    });
  } catch (error) {
    if (error.code !== "InvalidInput") throw error;
    return undefined;
  }
}

/** Their sessions in the plan on screen. @param {string[]} names @param {Meaning} asked @param {Context} context */
function takenIn(names, asked, context) {
  const hasGroup = context.workshop?.sessions?.some(({ group }) => group && names.includes(group));
  return matching(context.workshop?.sessions ?? [], asked, context).filter(
    ({ room, group, leaders }) =>
      [room, group, ...leaders].some((name) => name && names.includes(name)) ||
      (hasGroup && !group),
  );
}

/** The stretches of the workshop's days that these sessions leave.
 * @param {Session[]} taken @param {Meaning} asked @param {Context} context */
function gapsAround(
  taken,
  { date, from, until, minutes = SHORTEST_GAP },
  { workshop, today, now },
) {
  const days = workshop?.days.filter((day) => (date ? day.date === date : day.date >= today)) ?? [];
  const gaps = days.flatMap((day) => {
    const sessions = taken.filter((each) => each.date === day.date);
    const opens = [day.start, from ?? "", day.date === today ? now : ""].sort()[2];
    const closes = [day.end, until ?? day.end].sort()[0];
    const starts = [...new Set([opens, ...sessions.map(({ end }) => end)])].sort();
    return starts.flatMap((start) => {
      const [end] = [
        closes,
        ...sessions.filter((each) => each.end > start).map((each) => each.start),
      ].sort();
      const isLongEnough = start >= opens && minutesOf(end) - minutesOf(start) >= minutes;
      return isLongEnough ? [`${formatDay(day.date)}, ${start}–${end}`] : [];
    });
  });
  return gaps.slice(0, MAX_LISTED);
}

/** @param {Context} context */
function knownIn({ workshop }) {
  const { rooms = [], leaders = [], sessions = [] } = workshop ?? {};
  return [...rooms.map(({ name }) => name), ...leaders, ...sessions.map(({ group }) => group)];
}
