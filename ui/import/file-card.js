// The file, where it goes, and how it is to be read.

import { t } from "../app/i18n.js";
import { distinctTitle } from "../briefs/titles.js";
import { Field } from "../common/form.js";
import { Chip } from "../common/layout.js";
import { h, useState } from "../common/preact.js";
import { titleOf } from "../memories/marks.js";
import { FileButton } from "./chooser.js";
import { ANOTHER, placesFor } from "./model/import.js";

/** @import { Memory } from "./model/destination.js" */
/** @import { Previewed } from "./use-import.js" */

const TABLES = ["roster", "agenda"];

/**
 * @param {string} name
 * @param {string} label
 * @param {any[]} options Each a value and its text.
 * @param {string | null | undefined} value
 * @param {(value: any) => unknown} onInput
 */
const select = (name, label, options, value, onInput) =>
  h(Field, { name, label, type: "select", options, value, onInput });

/** @param {Previewed & { workshops: Memory[], othersSkipped: boolean }} props */
export function FileCard(props) {
  const { upload, preview, note, othersSkipped } = props;
  return h(
    "section",
    { id: "destination", class: "card form", "aria-labelledby": "file-title" },
    h(
      "div",
      { class: "list-head wide" },
      h(
        "div",
        { class: "card-head" },
        h("h2", { id: "file-title" }, upload.file.filename ?? t.files.pasted),
        preview.kind === "calendar" && h(Chip, {}, t.files.kinds.calendar.title),
      ),
      h(FileButton, {}, t.files.chooseAnother),
    ),
    othersSkipped && h("p", { class: "note warn wide" }, t.files.oneAtATime),
    h(Place, props),
    h(Reading, props),
    preview.kind === "calendar" && h(CalendarOwner, props),
    preview.agenda?.first_day && !upload.destination && h(FirstDay, props),
    upload.isAgain && h("p", { id: "again", class: "note wide" }, t.files.importedBefore),
    upload.destination?.toConvert && h(Conversion, props),
    h(Field, {
      name: "source_refs",
      type: "text",
      value: upload.typedSource ?? upload.source,
      onInput: (typedSource) => note({ typedSource }),
    }),
  );
}

/** @param {Previewed & { workshops: Memory[] }} props */
function Place({ upload, preview, change, workshops }) {
  const listed = upload.destination ? [upload.destination.memory, ...workshops] : workshops;
  const memories = new Map(
    listed.map((each) => [each.memory_id, distinctTitle(each, listed, titleOf(each))]),
  );
  const others = placesFor(preview.kind).map((key) => [key, t.files.places[key]]);
  return select("into", t.files.into, [...others, ...memories], upload.into, (into) =>
    change(() => upload.sendTo(into)),
  );
}

/** The settings that are in no question. @param {Previewed} props */
function Reading({ upload, preview, change }) {
  const { said } = upload;
  const { kind, layout, changes, questions } = preview;
  const words = t.files;
  const isAsked = (/** @type {string} */ name) => questions.some((each) => each.argument === name);
  const say = (/** @type {object} */ more) => change(() => upload.say(more));
  const kinds = TABLES.map((each) => [each, words.kinds[each].title]);
  const sheets = layout.sheets.map((name) => [name, name]);
  return [
    kind !== "calendar" &&
      layout.format !== "schedule" &&
      !isAsked("kind") &&
      select("kind", words.readAs, kinds, said.kind ?? kind, (kind) => say({ kind })),
    changes &&
      !isAsked("mode") &&
      select("mode", words.mode, Object.entries(words.modes), said.mode ?? "replace", (mode) =>
        say({ mode }),
      ),
    said.include_erased !== undefined &&
      select(
        "erased",
        words.erased,
        Object.entries(words.includeErased),
        String(said.include_erased),
        (value) => say({ include_erased: value === "true" }),
      ),
    sheets.length > 1 &&
      layout.sheet &&
      select("sheet", words.sheet, sheets, said.sheet ?? layout.sheet, (sheet) => say({ sheet })),
    layout.encoding && h(EncodingChoice, { upload, change }),
  ];
}

/** @param {Previewed} props */
function FirstDay({ upload, change }) {
  const [typed, setTyped] = useState(upload.firstDay);
  function onInput(/** @type {string} */ firstDay) {
    setTyped(firstDay);
    // A year passes through 0002 and 0020 as it is typed.
    if (firstDay >= "2000") change(() => Object.assign(upload, { firstDay }));
  }
  const words = { label: t.files.firstDay, hint: t.files.firstDayHint };
  return h(Field, { name: "first_day", type: "date", ...words, value: typed, onInput });
}

/** @param {Previewed} props */
function CalendarOwner({ upload, change }) {
  const { destination, owner } = upload;
  const words = t.files;
  if (!destination) return h("p", { class: "muted wide" }, words.notLinked);
  const owners = destination.owners.map(({ key, name }) => [key, name]);
  const calendars = owner?.calendars.map((each) => [each.memory_id, words.update(each.title)]);
  const set = (/** @type {object} */ fields) => change(() => Object.assign(upload, fields));
  return [
    upload.needsOwner &&
      select("owner", words.whose, [["", words.pick], ...owners], upload.ownerKey, (ownerKey) =>
        set({ ownerKey, replaces: undefined }),
      ),
    calendars?.[0] &&
      select(
        "replaces",
        words.hasCalendar(owner?.name),
        [...calendars, [ANOTHER, words.another]],
        upload.replaces,
        (replaces) => set({ replaces }),
      ),
  ];
}

/** What a simple workshop needs to become a full one. @param {Previewed} props */
function Conversion({ upload, note }) {
  return [
    h("p", { class: "note wide" }, t.files.becomesFull),
    h(Field, {
      name: "room",
      type: "text",
      label: t.files.roomName,
      wide: true,
      optional: !upload.needsRoom,
      value: upload.roomName,
      onInput: (roomName) => note({ roomName }),
    }),
  ];
}

/**
 * The encoding that the file was read in, with others to try.
 * @param {Pick<Previewed, "upload" | "change">} props
 */
export function EncodingChoice({ upload, change }) {
  const { encoding: label, encodingHint: hint, encodings, detected, detect } = t.files;
  const { encoding } = upload.said;
  const found = !encoding && upload.isPreviewed && upload.preview?.layout.encoding;
  const first = found ? detected(encodings[found] ?? found.toUpperCase()) : detect;
  return h(Field, {
    name: "encoding",
    type: "select",
    label,
    hint,
    options: [["", first], ...Object.entries(encodings)],
    value: encoding,
    onInput: (name) => change(() => upload.say({ encoding: name || undefined })),
  });
}
