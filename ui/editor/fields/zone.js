// A time zone, which may be given by the name of a city.

import { t } from "../../app/i18n.js";
import { Field } from "../../common/form.js";
import { h } from "../../common/preact.js";
import { wordsOf } from "../../common/text.js";
import { useTyped } from "./typed.js";

const ZONES = Intl.supportedValuesOf("timeZone");
const AREAS = [...new Set(ZONES.map((zone) => zone.split("/")[0]))];

// Cities that give their name to no zone, or not in French.
const CITIES = {
  "Africa/Algiers": ["Alger"],
  "Africa/Cairo": ["Le Caire"],
  "America/New_York": ["Boston", "Washington"],
  "America/Toronto": ["Ottawa", "Québec"],
  "Asia/Beirut": ["Beyrouth"],
  "Europe/Brussels": ["Bruxelles"],
  "Europe/Lisbon": ["Lisbonne"],
  "Europe/London": ["Londres", "Edinburgh", "Manchester"],
  "Europe/Paris": ["Lyon", "Marseille"],
  "Europe/Zurich": ["Geneva", "Genève", "Lausanne"],
};

/** The zone that a text names, or else the text, for the server to judge. @param {string} text */
function zoneNamed(text) {
  const typed = text.trim();
  if (!typed || ZONES.includes(typed)) return typed;
  const plain = (/** @type {string} */ name) => wordsOf(name).join("_");
  const city = plain(typed);
  const other = Object.entries(CITIES).find(([, names]) => names.map(plain).includes(city));
  const listed = ZONES.find((zone) => [zone, zone.replace(/.*\//, "")].map(plain).includes(city));
  // A browser knows more cities than it lists: those that share another's zone, as Montreal does.
  const known = () => AREAS.map((area) => canonical(`${area}/${city}`)).find(Boolean);
  return other?.[0] ?? listed ?? known() ?? canonical(typed) ?? typed;
}

/** @param {string} timeZone */
function canonical(timeZone) {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** @param {import("../../common/form.js").FieldProps} props */
export function ZoneField({ value: zone, onInput = () => {}, hint, ...field }) {
  const typed = useTyped(zone, onInput, { show: String, read: zoneNamed });
  const isRenamed = zone && zone !== typed.value.trim();
  return h(Field, {
    ...field,
    ...typed,
    type: "text",
    suggestions: ZONES,
    hint: isRenamed ? t.structure.zoneIs(zone) : hint,
  });
}
