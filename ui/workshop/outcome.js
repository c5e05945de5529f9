// What comes of a workshop's facts. It reads downwards: what broke, the choice, the new plan, and
// who must be told.

import { focusSoon } from "../common/focus.js";
import { h, useState } from "../common/preact.js";
import { isReleased } from "./model/release.js";
import { Notices } from "./notices/notices.js";
import { Choices, isOverfull } from "./options/choices.js";
import { Options } from "./options/options.js";
import { Warnings } from "./plan/card.js";
import { ExportRefusal, News } from "./plan/news.js";
import { NoPlan } from "./plan/no-plan.js";
import { ObsoletePlan, ReleasedPlan } from "./plan/old-plans.js";
import { PastPlan, ReadyPlan } from "./plan/ready-plan.js";
import { groupingFor } from "./timeline/lanes.js";

/** @import { Workshop } from "./model/workshop.js" */

/** Each part keeps its place in this list, and so its elements. @param {{ workshop: Workshop }} props */
export function Outcome({ workshop }) {
  const { plan, preview, obsolete, problem, finished, isFull } = workshop;
  const [picked, onGroup] = useState("");
  const grouping = { by: picked || bestGrouping(workshop), onGroup };
  const isReady = plan?.status === "ready";
  const past = problem?.code !== "Revoked" && problem && finished;
  const told = isReady ? plan : past;
  const mustAdapt = !isFull && plan && isOverfull(plan);
  const mustRepair = isFull && preview && preview.status !== "ready" && preview.options.length > 0;
  const old = obsolete && h(ObsoletePlan, { workshop, plan: obsolete });

  /** @param {string} strategy */
  async function onChoose(strategy) {
    await workshop.choose(strategy);
    focusSoon("#plan-title", { scroll: isFull ? "start" : "nearest" });
  }

  return [
    h(ExportRefusal, { workshop }),
    h(News, { workshop }),
    plan && !isReady && h(Warnings, { plan }),
    mustAdapt && [old, h(Choices, { plan, onChoose })],
    past ? h(PastPlan, { workshop, plan: past }) : h(NoPlan, { workshop }),
    mustRepair && h(Options, { preview, chosen: workshop.chosen, by: grouping.by, onChoose }),
    isReady && h(ReadyPlan, { workshop, plan, grouping }),
    plan && !isReady && plan.released_sessions.length > 0 && h(ReleasedPlan, { plan, grouping }),
    told && h(Notices, { workshop, plan: told }),
    !mustAdapt && old,
  ];
}

/** @param {Workshop} workshop */
function bestGrouping({ isFull, preview, plan }) {
  if (!isFull || !plan) return "room";
  const firstOption = preview?.options.find(({ feasible }) => feasible);
  return groupingFor((firstOption ?? (isReleased(plan) ? plan.release : plan))?.changes ?? []);
}
