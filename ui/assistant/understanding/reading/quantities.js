// Lengths, times, dates and counts. chrono reads the times and dates, once they are in digits.

import { addDays, clockOf, DAY_MINUTES, mondayOf } from "../../../common/clock.js";
import { strict } from "../../../vendor/chrono/locales/en/index.js";
import { longest } from "./patterns.js";

/** @import { Found, Language } from "../types.js" */
/** @import { Line } from "./patterns.js" */

const LONGEST_DATE = 6;
const WEEK = 7;
/** In "2h", an hour below this is more likely a length, or else in the afternoon. */
export const EARLIEST_HOUR = 7;

/**
 * @param {Line} line @param {number} at @param {Language} language @param {string} today
 * @returns {Found | undefined}
 */
export function quantityAt(line, at, language, today) {
  const [time, length] = [timeAt(line, at, language), lengthAt(line, at, language)];
  const found = [spanAt(line, at, language), dateAt(line, at, language, today), time, length];
  const [best] = longest(
    [...found, numberAt(line, at, language)].filter((each) => each !== undefined),
  );
  // "1h30" is either, until the sentence says which.
  if (best && best === time && length?.length === time.length && time.tags.includes("vague"))
    return length.amount < EARLIEST_HOUR * 60 ? { ...length, tags: ["duration", "or_time"] } : time;
  return best;
}

/** A figure that is part of nothing is `odd`.
 * @param {Line} line @param {number} at @param {Language} language @returns {Found | undefined} */
function numberAt({ words }, at, language) {
  const word = words[at];
  const tags = language.hasBareHours ? ["number", "or_hour"] : ["number"];
  if (language.months.includes(word) && word !== "may") return { length: 1, tags: ["month"] };
  if (/^\d+th$/.test(word)) return { length: 1, tags: ["rank"], amount: Number.parseInt(word, 10) };
  if (/^\d{1,3}$/.test(word)) return { length: 1, tags, amount: Number(word) };
  return /^[\d−.]/.test(word) ? { length: 1, tags: ["odd"] } : undefined;
}

/** @param {Line} line @param {number} at @param {Language} language */
function lengthAt(line, at, language) {
  const found = line.lookUp(language.durations, at);
  if (!found) return undefined;
  const amount = Math.round(found.value(...found.numbers));
  // As in "ten more minutes".
  const inside = line.words.slice(at, at + found.length);
  const signs = ["more", "fewer"].filter((sign) =>
    inside.some((_, index) => line.match(language.lexicon[sign], at + index).length),
  );
  return { length: found.length, tags: ["duration", ...signs], amount };
}

/** @param {Line} line @param {number} at @param {Language} language */
function spanAt(line, at, language) {
  const shift = line.lookUp(language.shifts, at);
  if (shift) {
    const tags = ["days", shift.value < 0 ? "earlier" : "later"];
    return { length: shift.length, tags, amount: Math.abs(shift.value) };
  }
  const found = line.lookUp(language.spans, at);
  return found && { length: found.length, tags: ["days"], amount: found.value(...found.numbers) };
}

/** A time is `vague` if it could be twelve hours later.
 * @param {Line} line @param {number} at @param {Language} language @returns {Found | undefined} */
function timeAt(line, at, language) {
  const [, hour, minute] = /^(\d\d?)(?:[:.](\d\d))?$/.exec(line.words[at]) ?? [];
  const spoken = line.lookUp(language.clocks, at);
  const isSpoken = spoken && !minute;
  if (!isSpoken && !hour) return undefined;
  let length = isSpoken ? spoken.length : 1;
  if (minute && /^(h|heures?|hrs|oclock)$/.test(line.words[at + 1])) length++;
  const [am, pm] = [language.halves.am, language.halves.pm].map(
    (phrases) => line.match(phrases, at + length).length,
  );
  if (!isSpoken && !minute && !am && !pm) return undefined;
  length += am || pm;
  const minutes = isSpoken ? spoken.value(...spoken.numbers) : Number(hour) * 60;
  const digits = minute ? `${hour}:${minute}` : clockOf(minutes < 60 ? minutes + 720 : minutes);
  const half = (am && " am") || (pm && minutes < 13 * 60 && " pm") || "";
  const read = strict.parse(`at ${digits}${half}`).at(0);
  if (!read?.text.endsWith(digits + half)) return { length, tags: ["odd"] };
  const amount =
    ((read.start.get("hour") ?? 0) * 60 + (read.start.get("minute") ?? 0)) % DAY_MINUTES;
  const isVague = !half && amount < 12 * 60 && !line.words[at].startsWith("0");
  return { length, tags: isVague ? ["time", "vague"] : ["time"], amount };
}

/**
 * A `weekday` or a `monthday` is the next such day, until the workshop's dates say otherwise.
 * @param {Line} line @param {number} at @param {Language} language @param {string} today
 * @returns {Found | undefined}
 */
function dateAt(line, at, language, today) {
  /** @type {Found[]} */
  const found = [];
  const read = chronoAt(line, at, language, today);
  if (read) {
    const week = line.lookUp(language.weeks, at + read.length);
    const later = line.match(language.weekLater, at + read.length);
    const isWeekday = read.tags.includes("weekday");
    const [day] = /^\d\d?(?=th$|$)/.exec(line.words[at + read.length] ?? "") ?? [];
    found.push(read);
    if (isWeekday && week)
      found.push(dated(read.length + week.length, inWeek(read.date, today, week.value)));
    else if (later.length) found.push(dated(read.length + later.length, addDays(read.date, WEEK)));
    else if (isWeekday) found.push(...numberedWeekday(line, at, read, language, today, day));
  }
  const week = line.lookUp(language.weeks, at);
  if (week) {
    const monday = addDays(mondayOf(today), week.value * WEEK);
    const day = chronoAt(line, at + week.length, language, today);
    found.push(
      day?.tags.includes("weekday")
        ? dated(week.length + day.length, inWeek(day.date, today, week.value))
        : { length: week.length, tags: ["date", "week"], date: monday, last: addDays(monday, 6) },
    );
  }
  const span = line.lookUp(language.spans, at);
  const link = span ? span.length + line.match(language.countedFrom, at + span.length).length : 0;
  const origin = span && link > span.length && chronoAt(line, at + link, language, today);
  if (origin)
    found.push(dated(link + origin.length, addDays(origin.date, span.value(...span.numbers))));
  const relative = line.lookUp(language.days, at);
  if (relative) found.push(dated(relative.length, addDays(today, relative.value)));
  const numbered = line.match(language.dayOfMonth, at);
  const date = numbered.length && nextWith(numbered.numbers[0], today);
  const yields = chronoAt(line, at + 1, language, today) || timeAt(line, at + 1, language);
  if (date && !yields)
    found.push({
      length: numbered.length,
      tags: ["date", "monthday"],
      date,
      amount: numbered.numbers[0],
    });
  return longest(found).at(0);
}

/** "Tuesday the 6th", "mardi 6": the next day that is both.
 * @param {Line} line @param {number} at @param {{ length: number, date: string }} weekday
 * @param {Language} language @param {string} today @param {string | undefined} bare */
function numberedWeekday(line, at, weekday, language, today, bare) {
  const after = at + weekday.length;
  const full = chronoAt(line, after + (bare ? 0 : 1), language, today);
  if (full?.tags.includes("calendar") && (bare || /^(the|le)$/.test(line.words[after])))
    return [dated(weekday.length + full.length + (bare ? 0 : 1), full.date)];
  const { length, numbers } = line.match(language.dayOfMonth, after);
  const isHour =
    language.hasBareHours &&
    /^\d+$/.test(line.words[after]) &&
    /^(to|until|-|people)$/.test(line.words[after + 1]);
  if (!length && (!bare || isHour || timeAt(line, after, language))) return [];
  const dates = Array.from({ length: 9 }, (_, weeks) => addDays(weekday.date, weeks * WEEK));
  const date = dates.find((each) => Number(each.slice(8)) === Number(bare ?? numbers[0]));
  // A weekday and a number that do not go together are a slip, and neither is taken.
  const taken = weekday.length + (length || 1);
  return [date ? dated(taken, date) : { length: taken, tags: ["odd"] }];
}

/** The longest run of words that chrono reads, whole, as one day.
 * @param {Line} line @param {number} at @param {Language} language @param {string} today */
function chronoAt(line, at, language, today) {
  /** @param {number} index */
  const isDateWord = (index) =>
    /^\d/.test(line.words[index] ?? "") || line.match(language.dateWords, index).length > 0;
  let length = 0;
  while (length < LONGEST_DATE && isDateWord(at + length)) length++;
  for (; length > 0; length--) {
    const words = line.words.slice(at, at + length);
    // In "3 April 14 people", 14 is no year.
    if (words.filter((word) => /^\d\d?(th)?$/.test(word)).length > 1) continue;
    const text = language.forChrono(words.join(" "));
    const read = language.chrono
      .parse(text, new Date(`${today}T12:00`), { forwardDate: true })
      .at(0);
    if (read?.text !== text || read.end || read.start.isCertain("hour")) continue;
    const { start } = read;
    const isWeekday =
      start.isCertain("weekday") && !start.isCertain("day") && !start.isCertain("month");
    if (!isWeekday && !start.isCertain("day")) continue;
    const parts = [start.get("year"), start.get("month"), start.get("day")];
    const date = parts.map((part) => String(part).padStart(2, "0")).join("-");
    const kind = isWeekday ? (length === 1 ? "weekday" : "relative") : "calendar";
    const isNext = isWeekday && date === today && /prochain|next|coming/.test(words.join());
    return { length, tags: ["date", kind], date: isNext ? addDays(date, WEEK) : date };
  }
  return undefined;
}

/** @param {number} length @param {string} date */
function dated(length, date) {
  return { length, tags: ["date"], date };
}

/** The same weekday as `date`, some weeks from this one.
 * @param {string} date @param {string} today @param {number} weeks */
export function inWeek(date, today, weeks) {
  const weekday = (new Date(date).getUTCDay() + WEEK - 1) % WEEK;
  return addDays(mondayOf(today), weeks * WEEK + weekday);
}

/** The first date, from a given one, with this day of the month.
 * @param {number} day @param {string} first */
export function nextWith(day, first) {
  const dates = Array.from({ length: 62 }, (_, index) => addDays(first, index));
  return dates.find((date) => Number(date.slice(8)) === day);
}
