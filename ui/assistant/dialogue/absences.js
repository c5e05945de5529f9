// "Léa is sick": on which days and between which hours, and then the edit.

import { formatDay, formatList, t } from "../../app/i18n.js";
import {
  absenceEdit,
  periodOn,
  showPeriod,
  whoCanBeAbsent,
} from "../../workshop/absence/absence.js";
import { offer } from "./offering.js";
import { oneOf } from "./replies.js";

/** @import { Data, Eventual, Request } from "./types.js" */

/** @param {Request} request @returns {Eventual} */
export function absent(request) {
  const facts = factsIn(request);
  const namesakes = whoCanBeAbsent(facts).filter(({ name }) => name === request.meaning.who);
  const items = namesakes.map((one) => ({ ...one, title: one.name }));
  const goOn = (/** @type {any} */ one) =>
    one.person
      ? offer(request, {
          ...absenceEdit(facts, one, []),
          words: t.assistant.to.cancelPlace(one.name),
        })
      : onWhichDays(request, one);
  return oneOf(items, ({ kind, person }) => person?.id ?? t.values.kind[kind], goOn);
}

/** Only a full workshop has names to be absent. @param {Request} request */
function factsIn({ workshop }) {
  return /** @type {import("../../workshop/model/types.js").Facts} */ (workshop.facts);
}

/** The days that were said; else today, if the workshop runs; else it asks. @param {Request} request @param {Data} one */
function onWhichDays(request, one) {
  const { workshop, today } = request.context;
  const { date, last_date } = request.meaning;
  const days = workshop?.days ?? [];
  const said = days.filter(
    (day) => (date ?? today) <= day.date && day.date <= (last_date ?? date ?? today),
  );
  if (said.length) return during(request, one, said);
  if (date && date !== today)
    return { text: t.assistant.notThatDay(workshop?.title, formatDay(date)) };
  const coming = days.filter((day) => day.date > today);
  const each = (coming.length ? coming : days).map((day) => ({
    title: formatDay(day.date),
    days: [day],
  }));
  const choices =
    each.length > 1
      ? [{ title: t.assistant.everyDay, days: each.flatMap(({ days }) => days) }, ...each]
      : each;
  const hours = (/** @type {Data} */ { days }) =>
    days.length > 1 ? String(days.length) : `${days[0].start}–${days[0].end}`;
  return oneOf(
    choices,
    hours,
    (choice) => during(request, one, choice.days),
    t.assistant.asks.date,
  );
}

/** @param {Request} request @param {any} one @param {any[]} days */
function during(request, one, days) {
  const periods = days.map((day) => periodOn(day, request.meaning.from, request.meaning.until));
  if (periods.some(({ start, end }) => end <= start))
    return { text: t.errors.rules.end_before_start() };
  const edit = absenceEdit(factsIn(request), one, periods);
  if (!edit.patch) return { text: t.assistant.alreadySo(edit.memory.title) };
  return offer(request, {
    ...edit,
    words: t.assistant.to.markAway(one.name, formatList(periods.map(showPeriod))),
  });
}
