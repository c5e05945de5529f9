// Reads an edit back and saves it on a yes, or tries it with `what_if` and saves nothing.

import { formatList, t } from "../../app/i18n.js";
import { go } from "../../app/router.js";
import { may } from "../../mcp/access.js";
import { write } from "../../mcp/connection.js";
import { pageSource } from "../../memories/memories.js";
import { describePlan, optionLines, sessionsIn } from "./describing.js";
import { open } from "./finding.js";
import { after, confirm, MAX_LISTED, notAllowed } from "./replies.js";
import { plannedIn, sessionName, sessionSetting, spoken } from "./scene.js";

/** @import { Data, Edit, Eventual, Reply, Request } from "./types.js" */

/** @param {Request} request @param {Edit} edit @returns {Eventual} */
export function offer(request, edit) {
  return request.meaning.what_if ? tryOut(request, edit) : readBack(request, edit);
}

/** For a change that has no single edit. @param {Request} request @param {string} why @returns {Reply} */
export function offerForm({ workshop }, why) {
  if (!may.write()) return notAllowed();
  const run = () => {
    go(`/workshops/${workshop.id}/edit`);
    return { text: t.assistant.formOpened };
  };
  return {
    text: `${why} ${t.assistant.openTheForm}`,
    options: [{ label: t.assistant.theForm, meaning: "yes", run }],
  };
}

/** @param {Request} request @param {Edit} edit */
function readBack({ workshop, context }, { memory, patch, words, title }) {
  const isShared = memory.memory_id !== workshop.id;
  const question = t.assistant.askTo(
    isShared ? memory.title : context.workshop?.title,
    memory.version,
    words,
  );
  return confirm(isShared ? `${t.assistant.shared} ${question}` : question, async () => {
    const { memory_id, version: expected_version } = memory;
    const source_refs = [pageSource("assistant")];
    const { version } = await write("correct", {
      memory_id,
      expected_version,
      patch,
      title,
      source_refs,
    });
    return after(t.assistant.changed(version), describePlan(await open(workshop.id)));
  });
}

/** @param {Request} request @param {Edit} edit @returns {Promise<Reply>} */
async function tryOut(request, edit) {
  const trial = await request.workshop.whatIf(edit.patch, { memory_id: edit.memory.memory_id });
  const others = trial.affected_plans.map((/** @type {Data} */ { title }) => t.trust.quoted(title));
  const lines = [
    t.assistant.trying(edit.words),
    ...outcomeOf(trial, request),
    others.length > 0 && t.assistant.alsoTouches(formatList(others)),
    t.assistant.nothingSaved,
  ];
  const making = { label: t.assistant.makeIt, meaning: "yes", run: () => readBack(request, edit) };
  return { text: lines.filter(Boolean).join("\n\n"), options: may.write() ? [making] : undefined };
}

/** @param {Data} trial @param {Request} request @returns {string[]} */
function outcomeOf(trial, { workshop, context }) {
  if (trial.status === "blocked") return [[t.assistant.wouldBlock, ...trial.reasons].join(" ")];
  if (trial.status !== "ready") return [t.assistant.wouldNeedChoice, ...optionLines(trial)];
  const works = t.assistant.wouldWork(sessionsIn(trial));
  if (!context.workshop?.sessions || !plannedIn(workshop).length) return [works];
  const where = (/** @type {import("../understanding/types.js").Session} */ session) =>
    [`${session.start}–${session.end}`, sessionSetting(session)].filter(Boolean).join(", ");
  const moved = context.workshop.sessions.flatMap((before) => {
    const found = trial.sessions.find((/** @type {Data} */ { id }) => id === before.id);
    const now = found && spoken(found, workshop.facts.resources);
    if (now && where(now) === where(before)) return [];
    return [`${sessionName(before, context)} → ${now ? where(now) : t.assistant.notHeld}`];
  });
  const more =
    moved.length > MAX_LISTED ? [t.assistant.moreSessions(moved.length - MAX_LISTED)] : [];
  return [[works, ...moved.slice(0, MAX_LISTED), ...more].join("\n")];
}
