// @ts-nocheck
// A roster, an agenda or a calendar, shown as it was understood before anything is stored.

import { announce, focusOn, h, render } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { forThisTab } from "../common/kept.js";
import { call } from "../mcp/connection.js";
import { Import, NEW_WORKSHOP } from "./model/import.js";
import { isProposed } from "../team/inbox.js";
import { listWorkshops, pageSource, pathOf } from "../memories/memories.js";
import { briefForAgenda, briefForRoster } from "./model/new-briefs.js";
import { fileOffered, takeOffered } from "./model/offered.js";
import { serialQueue } from "../common/queue.js";
import { actionFailed, backLink, button, chip, orPropose, working } from "../common/controls.js";
import { leaveProposed } from "../editor/form.js";
import { refusal } from "../common/errors.js";
import { field } from "../common/field.js";
import { columnList, encodingChoice, questionList, whereTo } from "./answers.js";
import { chooser, contentOf, fileButton } from "./chooser.js";
import { findings } from "./findings.js";
import { noteSaved } from "../review/saved.js";
import { go, here } from "../app/router.js";
import { startWorkshop } from "../editor/view.js";

const MAX_WORKSHOPS = 50;

// Kept here, so that it outlasts a change of language.
let upload = null;

export function importView(element, id) {
  const { route } = here;
  const [body, progress] = [h("div", { class: "stack" }), h("div", { role: "status" })];
  const enqueue = serialQueue(() => render(progress));
  let leaveTo = null;
  let workshops = [];
  let failure = null;

  async function refresh() {
    if (leaveTo) return;
    const memory = id && (await call("get_memory", { memory_id: id }));
    workshops = (await listWorkshops(MAX_WORKSHOPS)).results;
    if (leaveTo) return;
    leaveTo = memory ? pathOf(memory) : "/";
    render(
      element,
      backLink(leaveTo, memory ? memory.title : t.tabs.workshops),
      h("div", {}, h("h1", {}, t.files.title), h("p", { class: "muted" }, t.files.about)),
      body,
      progress,
    );
    await (takeFile() ?? (upload ? answer({}) : draw()));
  }

  function takeFile() {
    const [file, ...others] = (leaveTo && takeOffered()) ?? [];
    if (!file) return null;
    const begun = async () => new Import(await contentOf(file), `file:${file.name}`, id);
    return begin(begun, others.length);
  }

  async function begin(make, skipped = 0) {
    await attempt(async () => {
      upload = null;
      upload = Object.assign(await make(), { skipped });
      await upload.read();
    });
    focusOn(body.querySelector("#refusal, #file-title"));
  }

  async function answer(changes) {
    const answered = Object.assign(upload, changes, { isPreviewed: false });
    await attempt(() => answered.read());
    if (upload && !failure) announce(t.files.readAgain);
    // A question that has been answered is gone, and the focus with it.
    if (document.activeElement === document.body)
      focusOn(body.querySelector("#refusal, .question strong, #findings-title"));
  }

  /** Whatever goes wrong is shown beside the file, which stays so that it can be tried again. */
  function attempt(step) {
    return enqueue(async () => {
      render(progress, working(t.files.reading));
      failure = await step().then(
        () => null,
        (error) => error,
      );
      draw();
    });
  }

  async function store() {
    if (!upload.isPreviewed) return answer({});
    const missing = firstUnanswered();
    if (missing) return missing.focus();
    await attempt(async () => {
      try {
        await save();
      } catch (error) {
        if (isProposed(error)) return leaveAsProposed(error);
        if (error.code === "VersionConflict") await upload.read();
        throw error;
      }
    });
    if (failure) focusOn(document.getElementById("refusal"));
  }

  function leaveAsProposed(error) {
    error.details.advice = t.inbox.remaining[upload.remaining];
    actionFailed.emit(error);
    if (upload.file.text) forThisTab.set("pasted", null);
    leaveProposed(error, leaveTo);
  }

  function firstUnanswered() {
    if (upload.needsRoom && !upload.roomName) return document.getElementById("field-room");
    if (upload.needsOwner && !upload.owner) return document.getElementById("field-owner");
    return body.querySelector(".question button");
  }

  async function save() {
    const { preview, into, destination, source } = upload;
    if (into === NEW_WORKSHOP) {
      const { title, agenda, roster } = preview;
      if (agenda) await startWorkshop(briefForAgenda(title, agenda), [source]);
      else {
        const { memory_id } = await upload.store(t.labelled(t.fields.roster, title));
        await startWorkshop(briefForRoster(title, memory_id, roster));
      }
    } else {
      const stored = await upload.store();
      noteSaved(stored);
      go(destination ? pathOf(destination.memory) : `/memories/${stored.memory_id}`);
    }
    if (upload.file.text) forThisTab.set("pasted", null);
    announce(t.files.stored);
  }

  function draw() {
    const isUndecodable = Boolean(failure?.details?.encodings_tried && upload?.file.base64);
    const advice = isUndecodable
      ? t.files.otherEncoding
      : failure?.code === "Revoked" && t.files.otherSource;
    const refused = failure && refusal(failure, advice);
    const onPasted = (text) => begin(() => new Import({ text }, pageSource("paste"), id));
    if (!upload?.preview) {
      // A wrong encoding may also be refused for what it makes of the rows.
      const canRetry = isUndecodable || upload?.encoding;
      const retry = canRetry && h("div", { class: "card form" }, encodingChoice(upload, answer));
      return render(body, refused, retry, chooser(onPasted));
    }
    render(
      body,
      fileCard(upload, whereTo(upload, workshops, answer)),
      refused,
      questionList(upload, answer),
      findings(upload),
      columnList(upload, answer),
      saveBar(upload, store, () => go(leaveTo)),
    );
  }

  const stopListening = fileOffered.listen(() => here.route === route && takeFile());

  function close() {
    stopListening();
    if (location.hash !== `#${route.path.replace(":id", id)}`) upload = null;
  }

  return { refresh, close };
}

function fileCard(upload, places) {
  const { file, preview, skipped } = upload;
  const given = upload.source;
  const source = field({ name: "source_refs", type: "text" }, given, (text) =>
    Object.assign(upload, { source: text.trim() || given }),
  );
  return h(
    "section",
    { id: "destination", class: "card form", "aria-labelledby": "file-title" },
    h(
      "div",
      { class: "list-head wide" },
      h(
        "div",
        { class: "card-head" },
        h("h2", { id: "file-title" }, file.filename ?? t.files.pasted),
        preview.kind === "calendar" && chip(t.files.kinds.calendar.title),
      ),
      fileButton(t.files.chooseAnother),
    ),
    skipped > 0 && h("p", { class: "note warn wide" }, t.files.oneAtATime),
    places,
    source.element,
  );
}

function saveBar(upload, store, leave) {
  const { preview, into } = upload;
  const isAsking = preview.questions.length > 0 || (upload.needsOwner && !upload.owner);
  const label = into === NEW_WORKSHOP ? t.files.goOn : orPropose(t.files.store);
  return h(
    "div",
    { class: "save-bar actions" },
    button(label, store, { id: "store", class: "primary", "aria-disabled": String(isAsking) }),
    button(t.form.cancel, leave, { id: "cancel" }),
    h("p", { class: "muted" }, isAsking ? t.files.answerFirst : t.files.notYet),
  );
}
