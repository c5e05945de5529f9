// Which single documents an audience has, and the paper and time zone of every file.

import { t } from "../../app/i18n.js";
import { Field } from "../../common/form.js";
import { h } from "../../common/preact.js";

/** @import { Facts } from "../model/types.js" */
/** @typedef {{ format: string, paper: string, timezone: string }} Settings */

/** Whom each is offered for, besides everyone. @type {Record<string, string[]>} */
const READERS = {
  programme: ["participant", "staff", "group", "room"],
  run_sheet: ["staff"],
  class_list: ["staff", "group"],
  invitation: ["participant", "group"],
  attendance: ["staff", "group"],
  certificate: ["participant", "group"],
  door_signs: ["room"],
  schedules: ["participant", "staff", "group"],
  changes: ["participant", "staff", "group", "room", "waiting_list", "former"],
};

/** @param {string | undefined} audience @param {Facts | null} facts */
export function documentsFor(audience, facts) {
  const people = facts?.roster?.people;
  let reader = audience?.split(":")[0];
  if (reader === "person")
    reader = people?.some(({ id }) => audience === `person:${id}`) ? "participant" : "staff";
  const hasRooms = facts?.resources.some(({ kind }) => kind === "room");
  return Object.keys(READERS).filter(
    (name) =>
      (!reader || READERS[name].includes(reader)) &&
      (name !== "class_list" || people) &&
      (name !== "door_signs" || hasRooms),
  );
}

/** @param {{ settings: Settings, onChange: (settings: Settings) => void }} props */
export function FileSettings({ settings, onChange }) {
  const words = t.formats.settings;
  /** @param {keyof Settings} name @param {[string, string][]} options */
  const select = (name, options) =>
    h(Field, {
      name: `file-${name}`,
      type: "select",
      label: words[name],
      value: settings[name],
      options,
      onInput: (value) => onChange({ ...settings, [name]: value }),
    });
  /** @type {[string, string][]} */
  const zones = Intl.supportedValuesOf("timeZone").map((zone) => [zone, zone.replaceAll("_", " ")]);
  return h(
    "div",
    { class: "file-settings" },
    select("format", [
      ["pdf", t.formats.names.pdf.title],
      ["html", t.formats.names.html.title],
    ]),
    select("paper", [
      ["a4", "A4"],
      ["letter", words.letter],
    ]),
    select("timezone", [["", words.ownZone], ...zones]),
  );
}
