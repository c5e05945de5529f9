// @ts-nocheck
// "Léa is sick": who is meant, in which workshop and on which day, and then the question.

import { formatDay, formatList, t } from "../app/i18n.js";
import { call } from "../mcp/connection.js";
import { clockOf, minutesOf } from "../briefs/brief.js";
import { factsOf } from "../briefs/facts.js";
import { dayFromToday, pageSource } from "../memories/memories.js";
import { FULL_SCHEMA, showDays } from "../briefs/structured.js";
import { markAbsent, periodOn, showPeriod, whoCanBeAbsent } from "../workshop/absence/absence.js";
import { here } from "../app/router.js";
import { wordsOf } from "../common/text.js";
import { describe } from "./full-planning.js";
import { open } from "./opening.js";
import { confirm, oneOf } from "./questions.js";

const SEARCHED_AT_ONCE = 50;
const NOON = "12:00";
const HALF_DAY = 12 * 60;

export async function absent(meant) {
  const found = await peopleCalled(meant.who);
  if (!found.length) return { text: t.assistant.nobodyCalled(meant.who) };
  const where = ({ facts: { brief }, kind }) =>
    `${t.values.kind[kind].toLowerCase()}, ${brief.title}, ${showDays(brief.days)}`;
  return oneOf(found, where, (one) => (one.person ? ask(one, []) : onWhichDay(one, meant)));
}

/** Finds people by name: in the workshop on screen, or else in the latest ones that have them. */
async function peopleCalled(name) {
  const said = wordsOf(name);
  const search = async (memory_id) => {
    const memory = await call("get_memory", { memory_id });
    if (memory.content_schema !== FULL_SCHEMA) return [];
    const facts = await factsOf(memory);
    return whoCanBeAbsent(facts)
      .filter((each) => said.every((word) => wordsOf(each.name).includes(word)))
      .map((each) => ({ ...each, title: each.name, facts }));
  };
  const onScreen = here.id ? await search(here.id) : [];
  if (onScreen.length) return onScreen;
  const args = { content_schema: FULL_SCHEMA, newest_first: true, limit: SEARCHED_AT_ONCE };
  for (let offset = 0; offset !== null;) {
    const { results, next_offset } = await call("list_memories", { ...args, offset });
    const found = (await Promise.all(results.map(({ memory_id }) => search(memory_id)))).flat();
    if (found.length) return found;
    offset = next_offset;
  }
  return [];
}

/** Picks the day of an absence. "This morning" may be weeks away, so the date is named. */
function onWhichDay(one, meant) {
  const { title, days } = one.facts.brief;
  const spoken = days.find(({ date }) => date === dayFromToday(meant.tomorrow ? 1 : 0));
  if (meant.tomorrow && !spoken) return { text: t.assistant.notTomorrow(title) };
  const each = (spoken ? [spoken] : days).map((day) => ({
    title: formatDay(day.date),
    days: [day],
  }));
  const choices = each.length > 1 ? [{ title: t.assistant.everyDay, days }, ...each] : each;
  const hours = ({ days }) => (days.length > 1 ? days.length : `${days[0].start}–${days[0].end}`);
  const goOn = ({ days }) =>
    ask(
      one,
      days.map((day) => periodMeant(day, meant)),
    );
  return oneOf(choices, hours, goOn, t.assistant.whichDay);
}

function periodMeant(day, { from, until, part }) {
  // "From two" is in the afternoon if that is nearer to the workshop's hours.
  const away = (minutes) => Math.max(minutesOf(day.start) - minutes, minutes - closing(day), 0);
  const clock = (time) => {
    if (!time?.ambiguous) return time?.value;
    const early = minutesOf(time.value);
    return clockOf(away(early + HALF_DAY) < away(early) ? early + HALF_DAY : early);
  };
  return periodOn(
    day,
    clock(from) ?? (part === "afternoon" && NOON),
    clock(until) ?? (part === "morning" && NOON),
  );
}

function closing({ start, end }) {
  return minutesOf(end) + (end < start ? 2 * HALF_DAY : 0);
}

function ask(one, periods) {
  if (periods.some(({ start, end }) => end <= start))
    return { text: t.errors.rules.end_before_start() };
  const { facts, name } = one;
  const { linked } = one.resource ?? facts.roster;
  const { title, version } = linked ?? { ...facts.memory, title: facts.brief.title };
  const question = one.person
    ? t.assistant.askCancelPlace(title, version, name)
    : t.assistant.askAbsent(title, version, name, formatList(periods.map(showPeriod)));
  return confirm(linked ? `${t.absence.shared} ${question}` : question, async () => {
    const saved = await markAbsent(facts, one, periods, [pageSource("assistant")]);
    return describe(await open(facts.memory.memory_id), t.assistant.changed(saved.version, false));
  });
}
