// @ts-nocheck
// The page's language. `t` is that language's strings, and follows the switch.

import { forThisBrowser } from "../common/kept.js";
import { FIRST_VIEW, ON_DEMAND } from "./catalogues.js";
import { onDemand } from "./on-demand.js";
import { signal } from "../common/signal.js";

export const LANGUAGES = {
  en: { name: "English", strings: {}, load: onDemand(() => stringsOf("en")) },
  fr: { name: "Français", strings: {}, load: onDemand(() => stringsOf("fr")) },
};
export const languageChanged = signal();

const DAY = 86_400_000;

const base = (tag) => tag.split("-")[0].toLowerCase();

export let language =
  [forThisBrowser.get("language"), ...navigator.languages.map(base)].find((code) =>
    Object.hasOwn(LANGUAGES, code),
  ) ?? "en";
/** @type {Record<string, any>} */
export let t = await stringsOf(language, FIRST_VIEW);

/** Like `onDemand`, for a module that may say anything. */
export const withEveryString = (load) =>
  onDemand(async () => (await Promise.all([load(), stringsOf(language)]))[0]);

export async function switchLanguage(code) {
  t = await LANGUAGES[code].load();
  language = code;
  forThisBrowser.set("language", code);
  applyLanguage();
  languageChanged.emit();
}

/** Adds these catalogues to a language's strings, in place. Several may add to one section. */
async function stringsOf(code, catalogues = [...FIRST_VIEW, ...ON_DEMAND]) {
  const files = await Promise.all(catalogues.map((name) => import(`../${name}.${code}.js`)));
  const { strings } = LANGUAGES[code];
  for (const [section, more] of files.flatMap(Object.entries))
    strings[section] = typeof more === "object" ? { ...strings[section], ...more } : more;
  return strings;
}

export function applyLanguage() {
  document.documentElement.lang = language;
}

/** The browser's own variant of the language, such as fr-CA, where it has one. */
export function locale() {
  const own = navigator.languages.find((tag) => base(tag) === language);
  return own && /^[a-z]{2}(-[a-z]{2})?$/i.test(own) ? own : t.locale;
}

/** A calendar day, as YYYY-MM-DD. It is the same day in every time zone. */
export function formatDay(day) {
  return format(`${day}T12:00Z`, { dateStyle: "full", timeZone: "UTC" }) ?? day;
}

export function formatInstant(instant) {
  return format(instant, { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" }) ?? instant;
}

/** "Today", "5 days ago", "7 months ago". A server whose clock is ahead still gives "today". */
export function formatAge(instant) {
  const midnight = (date) => date.setHours(0, 0, 0, 0);
  const days = Math.max(0, Math.round((midnight(new Date()) - midnight(new Date(instant))) / DAY));
  if (Number.isNaN(days)) return instant;
  const [unit, length] = days < 60 ? ["day", 1] : days < 731 ? ["month", 30.4] : ["year", 365];
  const words = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" });
  return words.format(-Math.round(days / length), unit);
}

export function formatList(items) {
  return new Intl.ListFormat(locale()).format(items);
}

function format(text, options) {
  const date = new Date(text);
  return Number.isNaN(date.getTime()) ? null : date.toLocaleString(locale(), options);
}
