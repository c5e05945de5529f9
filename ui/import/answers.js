// @ts-nocheck
// What the organiser can say about a file: where it goes, and what its columns hold.
//
// `answer(changes)` sets those fields of the import, and reads the file again.

import { h } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { ANOTHER, placesFor } from "./model/import.js";
import { distinctTitle } from "../briefs/titles.js";
import { button } from "../common/controls.js";
import { field } from "../common/field.js";
import { titleOf } from "../memories/marks.js";

const TABLES = ["roster", "agenda"];

const select = (name, label, options, value, onInput) =>
  field({ name, label, type: "select", options }, value, onInput).element;

/** `workshops` are those that it could go into. */
export function whereTo(upload, workshops, answer) {
  const { preview, destination, owner } = upload;
  const words = t.files;
  const listed = [destination?.memory, ...workshops].filter(Boolean);
  const memories = new Map(
    listed.map((each) => [each.memory_id, distinctTitle(each, listed, titleOf(each))]),
  );
  const places = [...placesFor(preview.kind).map((key) => [key, words.places[key]]), ...memories];
  const isAsked = (name) => preview.questions.some(({ argument }) => argument === name);
  const sheets = preview.layout?.sheets ?? [];
  const owners = (destination?.owners ?? []).map(({ key, name }) => [key, name]);
  const calendars = (owner?.calendars ?? []).map(({ memory_id, title }) => [
    memory_id,
    words.update(title),
  ]);
  return [
    select("into", words.into, places, upload.into, (into) =>
      answer({
        into,
        isAgain: false,
        mode: undefined,
        removeOthers: false,
        ownerKey: undefined,
        replaces: undefined,
      }),
    ),
    preview.kind !== "calendar" &&
      select(
        "kind",
        words.readAs,
        TABLES.map((kind) => [kind, words.kinds[kind].title]),
        preview.kind,
        (kind) => answer({ kind, columns: {}, mode: undefined }),
      ),
    preview.changes &&
      !isAsked("mode") &&
      select("mode", words.mode, Object.entries(words.modes), upload.mode ?? "replace", (mode) =>
        answer({ mode }),
      ),
    upload.includeErased !== undefined &&
      select(
        "erased",
        words.erased,
        Object.entries(words.includeErased),
        String(upload.includeErased),
        (value) => answer({ includeErased: value === "true" }),
      ),
    sheets.length > 1 &&
      preview.layout.sheet &&
      select(
        "sheet",
        words.sheet,
        sheets.map((name) => [name, name]),
        preview.layout.sheet,
        (sheet) => answer({ sheet, columns: {} }),
      ),
    preview.layout?.encoding && encodingChoice(upload, answer),
    upload.needsOwner &&
      select("owner", words.whose, [["", words.pick], ...owners], upload.ownerKey, (ownerKey) =>
        answer({ ownerKey, replaces: undefined }),
      ),
    calendars.length > 0 &&
      select(
        "replaces",
        words.hasCalendar(owner.name),
        [...calendars, [ANOTHER, words.another]],
        upload.replaces,
        (replaces) => answer({ replaces }),
      ),
    preview.kind === "calendar" && !destination && h("p", { class: "muted wide" }, words.notLinked),
    upload.isAgain && h("p", { id: "again", class: "note wide" }, words.importedBefore),
    destination?.toConvert && h("p", { class: "note wide" }, words.becomesFull),
    destination?.toConvert &&
      field(
        {
          name: "room",
          label: words.roomName,
          type: "text",
          wide: true,
          optional: !upload.needsRoom,
        },
        upload.roomName,
        (text) => (upload.roomName = text.trim()),
      ).element,
  ];
}

/** The encoding that the file was read in, with others to try. */
export function encodingChoice(upload, answer) {
  const { encoding: label, encodings, detected, detect } = t.files;
  const found = !upload.encoding && upload.isPreviewed && upload.preview.layout.encoding;
  const first = found ? detected(encodings[found] ?? found.toUpperCase()) : detect;
  const options = [["", first], ...Object.entries(encodings)];
  return select("encoding", label, options, upload.encoding ?? "", (name) =>
    answer({ encoding: name || undefined }),
  );
}

/** Each question comes with its possible answers, as buttons. */
export function questionList(upload, answer) {
  const { kind, columns, questions } = upload.preview;
  const headerOf = (letter) => columns.find(({ column }) => column === letter)?.header;
  const giving = (letters, role) => ({
    columns: { ...upload.columns, ...Object.fromEntries(letters.map((each) => [each, role])) },
  });

  function answersTo({ argument, candidates, roles }) {
    if (argument === "sheet") return candidates.map((sheet) => [sheet, { sheet }]);
    if (argument === "mode") return candidates.map((mode) => [t.files.modes[mode], { mode }]);
    if (argument === "include_erased")
      return candidates.map((value) => [
        t.files.includeErased[value],
        { includeErased: value === "true" },
      ]);
    // Ranks and scores take a column for each activity; any other role is sought in one column.
    if (candidates.length > 1 && !roles.includes("rank"))
      return candidates.map((each) => [headerOf(each) || each, giving([each], roles[0])]);
    return roles.map((role) => [
      t.files.roles[kind][role] ?? t.files.notKept,
      giving(candidates, role),
    ]);
  }

  return questions.map((question, index) =>
    h(
      "div",
      { class: "note warn stack question", role: "group", "aria-labelledby": `question-${index}` },
      h("strong", { id: `question-${index}` }, question.message),
      h(
        "div",
        { class: "actions" },
        answersTo(question).map(([label, changes]) => button(label, () => answer(changes))),
      ),
    ),
  );
}

export function columnList(upload, answer) {
  const { kind, columns } = upload.preview;
  if (!columns.length) return null;
  const roles = [["ignore", t.files.notKept], ...Object.entries(t.files.roles[kind])];

  function row({ column, header, role, sample }) {
    const id = `column-${column}`;
    const input = h(
      "select",
      { id, oninput: () => answer({ columns: { ...upload.columns, [column]: input.value } }) },
      roles.map(([value, text]) => h("option", { value }, text)),
    );
    input.value = role;
    return h(
      "li",
      { class: role === "ignore" && "ignored" },
      h("label", { for: id }, h("b", {}, column), " ", header, " ", h("small", {}, sample)),
      input,
    );
  }

  return h(
    "section",
    { id: "columns", class: "card stack", "aria-labelledby": "columns-title" },
    h(
      "div",
      {},
      h("h2", { id: "columns-title" }, t.files.columns),
      h("p", { class: "muted" }, t.files.aboutColumns),
    ),
    h("ul", { class: "column-list" }, columns.map(row)),
    kind === "roster" && !upload.destination?.facts && titlesOnOffer(upload, answer),
  );
}

function titlesOnOffer(upload, answer) {
  const { element, input } = field(
    {
      name: "offered",
      type: "textarea",
      label: t.files.offered,
      hint: t.files.offeredHint,
      optional: true,
    },
    upload.offered,
    (offered) => Object.assign(upload, { offered }),
  );
  input.rows = 3;
  input.addEventListener("change", () => answer({}));
  return element;
}
