// @ts-nocheck
// The kinds of memory that have a form. Each maps a version to the form's text, and back.

import { t } from "../../app/i18n.js";
import { BRIEF_FIELDS, BRIEF_SCHEMA, briefIn } from "../../briefs/brief.js";
import { dayFromToday } from "../../memories/memories.js";

const workshop = {
  section: "workshops",
  fields: BRIEF_FIELDS,

  blank: () => ({
    event_date: dayFromToday(7),
    timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    transition_minutes: "0",
  }),

  valuesOf(version) {
    const brief = briefIn(version);
    const text = ({ name }) => [name, String(brief[name] ?? "")];
    return brief && Object.fromEntries(BRIEF_FIELDS.map(text));
  },

  toMemory(values) {
    const typed = ({ name, type }) => [
      name,
      type === "number" ? Number(values[name]) : values[name].trim(),
    ];
    const filled = BRIEF_FIELDS.filter(({ name }) => values[name]?.trim());
    const brief = { schema: BRIEF_SCHEMA, ...Object.fromEntries(filled.map(typed)) };
    // With a stand-in for a missing title, the server reads on and reports every field at once.
    return { title: brief.title ?? "?", content: brief };
  },
};

const note = {
  section: "memories",
  fields: [
    { name: "title", type: "text", wide: true },
    { name: "content", type: "textarea", wide: true },
    {
      name: "kind",
      type: "select",
      get options() {
        return Object.entries(t.traits.kinds);
      },
    },
    {
      name: "tags",
      type: "text",
      optional: true,
      get label() {
        return t.traits.tags;
      },
      get hint() {
        return t.form.hints.words;
      },
    },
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
    tags: tags
      ?.split(",")
      .map((tag) => tag.trim())
      .filter(Boolean),
  }),
};

export const KINDS = { workshop, note };
