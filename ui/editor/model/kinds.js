// The kinds of memory that have a form. Each maps a version to the form's values, and back.

import { t } from "../../app/i18n.js";
import { BRIEF_FIELDS, BRIEF_SCHEMA, briefIn } from "../../briefs/brief.js";
import { structureIn } from "../../briefs/structured.js";
import { dayFromToday } from "../../memories/memories.js";

/** @import { Version } from "../../memories/types.js" */
/** @import { Fields, FieldSpec } from "../types.js" */
/**
 * @typedef {object} Kind
 * @property {() => Fields} blank
 * @property {(version: Version) => Fields | null} valuesOf Null if the version is of another kind.
 * @property {(values: Fields) => { title: string, content: any, kind?: string, tags?: string[] }} toMemory
 * @property {() => (Partial<FieldSpec> & { name: string, type: string })[]} [fields] Those of a
 *   kind whose values are plain texts.
 */

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @type {Kind} */
const workshop = {
  fields: () => BRIEF_FIELDS,

  blank: () => ({ event_date: dayFromToday(7), timezone: ownZone(), transition_minutes: "0" }),

  valuesOf(version) {
    const brief = briefIn(version);
    return (
      brief && Object.fromEntries(BRIEF_FIELDS.map(({ name }) => [name, String(brief[name] ?? "")]))
    );
  },

  toMemory(values) {
    const filled = BRIEF_FIELDS.filter(({ name }) => values[name]?.trim()).map(({ name, type }) => [
      name,
      type === "number" ? Number(values[name]) : values[name].trim(),
    ]);
    const brief = { schema: BRIEF_SCHEMA, ...Object.fromEntries(filled) };
    // With a stand-in for a missing title, the server reads on and reports every field at once.
    return { title: brief.title ?? "?", content: brief };
  },
};

/** @type {Kind} */
const note = {
  fields: () => [
    { name: "title", type: "text", wide: true },
    { name: "content", type: "textarea", wide: true },
    { name: "kind", type: "select", options: Object.entries(t.traits.kinds) },
    { name: "tags", type: "text", optional: true, label: t.traits.tags, hint: t.form.hints.words },
  ],

  blank: () => ({}),

  // A text area turns every line ending into \n, which must not count as an edit.
  valuesOf: ({ status, title, content, kind, tags = [] }) =>
    status === "retired"
      ? null
      : { title, content: content.replace(/\r\n?/g, "\n"), kind, tags: tags.join(", ") },

  toMemory: ({ title = "", content = "", kind, tags }) => ({
    title,
    content,
    kind,
    tags: /** @type {string | undefined} */ (tags)
      ?.split(",")
      .map((tag) => tag.trim())
      .filter(Boolean),
  }),
};

/** @type {Kind} A full brief, a resource or a roster, whose values are the object itself. */
const structure = {
  blank: () => ({}),
  valuesOf: structureIn,
  toMemory: (content) => ({
    title: (content.title ?? content.name)?.trim() || t.values.schema[content.schema],
    content,
  }),
};

/** @type {Record<string, Kind>} In the order in which a version is tried. */
export const KINDS = { structure, workshop, note };
