// Arithmetic on times of day (HH:MM) and on calendar days (YYYY-MM-DD), and the time in a zone.

export const DAY_MINUTES = 24 * 60;
const DAY_MS = DAY_MINUTES * 60_000;

/** @param {string} [timeZone] By default, the device's. */
export function localNow(timeZone) {
  // Swedish writes dates and times as ISO does.
  const [date, time] = new Date().toLocaleString("sv", { timeZone }).split(" ");
  return { date, time: time.slice(0, 5) };
}

/** @param {string} clock */
export function minutesOf(clock) {
  const [hours, minutes] = clock.split(":").map(Number);
  return hours * 60 + minutes;
}

/** @param {number} minutes */
export function clockOf(minutes) {
  const parts = [Math.floor(minutes / 60), minutes % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** Goes round the clock: an hour after 23:30 is 00:30. @param {string} clock @param {number} by */
export function addMinutes(clock, by) {
  return clockOf((((minutesOf(clock) + by) % DAY_MINUTES) + DAY_MINUTES) % DAY_MINUTES);
}

/** The minutes from a start to an end, which may be past midnight. @param {Hours} hours */
export function lengthOf({ start, end }) {
  return (minutesOf(end) - minutesOf(start) + DAY_MINUTES) % DAY_MINUTES;
}

/** @param {string} date @param {number} days */
export function addDays(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The first day of a date's week. @param {string} date */
export function mondayOf(date) {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

/** @param {string} first @param {string} last */
export function daysBetween(first, last) {
  return (Date.parse(last) - Date.parse(first)) / DAY_MS;
}

/** @typedef {{ start: string, end: string }} Hours */
