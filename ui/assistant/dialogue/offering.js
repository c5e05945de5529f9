// Reads an edit back and saves it on a yes, or tries it with `what_if` and saves nothing.

import { formatList, t } from "../../app/i18n.js";
import { go } from "../../app/router.js";
import { may } from "../../mcp/access.js";
import { pageSource } from "../../memories/memories.js";
import { describePlan, optionLines, sessionsIn } from "./describing.js";
import { open } from "./finding.js";
import { after, confirm, MAX_LISTED, notAllowed } from "./replies.js";
import { plannedIn, resourcesOf, sessionName, sessionSetting, spoken } from "./scene.js";

/** @import { Plan } from "../../workshop/model/types.js" */
/** @import { Session } from "../understanding/types.js" */
/** @import { Data, Edit, Reply, Request } from "./types.js" */

/** These are tried first. An absence or a delay is a fact, whatever it does to the plan. */
const PLACINGS = ["move", "swap", "resize"];

/** @param {Request} request @param {Edit} edit @returns {Promise<Reply>} */
export async function offer(request, edit) {
  const { meaning, workshop } = request;
  if (meaning.what_if) return tryOut(request, edit);
  const question = readBack(request, edit);
  if (!question.options || !PLACINGS.includes(meaning.intent)) return question;
  const { status, reasons } = await workshop.whatIf(edit.patch);
  return status === "blocked"
    ? after([t.assistant.wouldBlock, ...reasons].join(" "), question)
    : question;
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
function readBack({ workshop, context }, { memory, patch, words }) {
  const isShared = memory?.memory_id !== workshop.id;
  const title = isShared ? memory?.title : context.workshop?.title;
  const question = t.assistant.askTo(title, memory?.version, words);
  return confirm(isShared ? `${t.assistant.shared} ${question}` : question, async () => {
    const sources = [pageSource("assistant")];
    const { version } = await workshop.edit(patch, { from: memory, sources });
    return after(t.assistant.changed(version), describePlan(await open(workshop.id)));
  });
}

/** @param {Request} request @param {Edit} edit @returns {Promise<Reply>} */
async function tryOut(request, edit) {
  const trial = await request.workshop.whatIf(edit.patch, { memory_id: edit.memory?.memory_id });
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

/** @param {Plan} trial @param {Request} request @returns {string[]} */
function outcomeOf(trial, { workshop, context }) {
  if (trial.status === "blocked") return [[t.assistant.wouldBlock, ...trial.reasons].join(" ")];
  if (trial.status !== "ready") return [t.assistant.wouldNeedChoice, ...optionLines(trial)];
  const works = t.assistant.wouldWork(sessionsIn(trial));
  if (!context.workshop?.sessions || !plannedIn(workshop).length) return [works];
  const where = (/** @type {Session} */ session) =>
    [`${session.start}–${session.end}`, sessionSetting(session)].filter(Boolean).join(", ");
  const moved = context.workshop.sessions.flatMap((before) => {
    const found = trial.sessions.find(({ id }) => id === before.id);
    const now = found && spoken(found, resourcesOf(workshop));
    if (now && where(now) === where(before)) return [];
    return [`${sessionName(before, context)} → ${now ? where(now) : t.assistant.notHeld}`];
  });
  const more =
    moved.length > MAX_LISTED ? [t.assistant.moreSessions(moved.length - MAX_LISTED)] : [];
  return [[works, ...moved.slice(0, MAX_LISTED), ...more].join("\n")];
}
