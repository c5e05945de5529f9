// Showing a plan, choosing among its options, and downloading it, on the state that the page shows.

import { t } from "../../app/i18n.js";
import { go } from "../../app/router.js";
import { same } from "../../briefs/changes/merge.js";
import { may } from "../../mcp/access.js";
import { listWorkshops } from "../../memories/memories.js";
import { isReleased } from "../../workshop/model/release.js";
import { describeOptions, describePlan } from "./describing.js";
import { dayOf, open } from "./finding.js";
import { after, confirm, listOf, MAX_LISTED, notAllowed } from "./replies.js";

/** @import { Plan } from "../../workshop/model/types.js" */
/** @import { Memory, Reply, Request, Workshop } from "./types.js" */

/** @param {{ workshop: Workshop }} request */
export function show({ workshop }) {
  go(`/workshops/${workshop.id}`);
  return describePlan(workshop);
}

export async function list() {
  const { results, total_memories } = await listWorkshops(MAX_LISTED + 1);
  if (!results.length) return { text: t.assistant.noWorkshop };
  const opening = async (/** @type {Memory} */ { memory_id }) =>
    show({ workshop: await open(memory_id) });
  return listOf(results, dayOf, opening, t.assistant.workshops(total_memories));
}

/** @param {{ workshop: Workshop }} request */
export function options({ workshop }) {
  const { preview } = workshop;
  return preview?.options.length && preview.status !== "blocked"
    ? describeOptions(workshop)
    : describePlan(workshop);
}

/** Only what was offered can be chosen: "split" also picks "split and extend" if that is the way.
 * @param {Request} request */
export async function choose({ workshop, meaning }) {
  const all = workshop.preview?.options ?? [];
  const including = all.filter(
    (each) => each.feasible && each.strategy.split("+").includes(meaning.strategy ?? ""),
  );
  const exact = all.find(({ strategy }) => strategy === meaning.strategy);
  const option = exact?.feasible ? exact : including.length === 1 && including[0];
  if (!option)
    return after(exact ? t.assistant.cannotDo : t.assistant.notOffered, options({ workshop }));
  await workshop.choose(option.strategy);
  return describePlan(workshop);
}

/** @param {Request} request */
export function download({ workshop, meaning }) {
  return may.export() ? askToDownload(workshop, meaning.format) : notAllowed();
}

/** @param {Workshop} workshop @param {string | undefined} format @returns {Reply} */
function askToDownload(workshop, format) {
  const asked = workshop.plan;
  if (asked?.status !== "ready")
    return after(t.assistant.nothingToDownload, describePlan(workshop));
  const ask = isReleased(asked) ? t.assistant.askReprint : t.assistant.askDownload;
  return confirm(ask(asked.inputs.title, asked.brief.version), async () => {
    await workshop.refresh();
    const { plan } = workshop;
    if (!plan || !isChoiceOnSameFacts(plan, asked))
      return after(t.assistant.planChanged, askToDownload(workshop, format));
    const { release, filename } = await workshop.download(plan, { format });
    return { text: t.assistant.downloaded(release, filename) };
  });
}

/** Whether a yes still applies: after another choice on screen, but not a change made elsewhere.
 * @param {Plan | null} plan @param {Plan} asked */
function isChoiceOnSameFacts(plan, asked) {
  const facts = (/** @type {Plan} */ { brief, basis, last_release }) => [
    brief,
    basis,
    last_release?.decision_id,
  ];
  if (plan?.status !== "ready" || !same(facts(plan), facts(asked))) return false;
  const times = (/** @type {Plan} */ { sessions }) =>
    sessions.map(({ date, start, end }) => [date, start, end]);
  return plan.strategy !== asked.strategy || same(times(plan), times(asked));
}
