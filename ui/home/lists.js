// On the home view: the released plans that need attention, and all my workshops.

import { language, t } from "../app/i18n.js";
import { distinctTitle } from "../briefs/titles.js";
import { useLoad, useTool } from "../common/hooks.js";
import { Chip } from "../common/layout.js";
import { Pager } from "../common/lists.js";
import { h, useState } from "../common/preact.js";
import { listWorkshops, pathOf } from "../memories/memories.js";
import { MemoryList } from "../memories/memory-list.js";
import { HowItWorks } from "./starts.js";

const PAGE = 8;
/** @type {Record<string, string>} */
const TONES = { revoked: "bad", broken: "bad", outdated: "warn" };

/** @typedef {{ memory_id: string, standing: string, reasons: string[] }} Standing */

/** @param {{ standing: string }} plan */
export const needsAttention = ({ standing }) => standing in TONES;

/** @param {{ standing: string }} props */
export function StandingMark({ standing }) {
  return h(Chip, { tone: TONES[standing] }, t.home.standings[standing]);
}

export function NeedingAttention() {
  /** @type {Standing[]} */
  const all = useTool("check_plans", { language }).value?.plans ?? [];
  const plans = all.filter(needsAttention);
  if (!plans.length) return null;
  return h(
    "section",
    { id: "attention", class: "stack" },
    h("h2", {}, t.home.attention),
    h(PlansInNeed, { plans, among: all }),
  );
}

/** @param {{ plans: Standing[], among?: Standing[] }} props Titles are told apart `among` these. */
export function PlansInNeed({ plans, among = plans }) {
  const items = plans.map((plan) =>
    h(
      "li",
      { key: plan.memory_id },
      h(
        "a",
        { id: `attend-${plan.memory_id}`, href: `#/workshops/${plan.memory_id}` },
        h("strong", {}, distinctTitle(plan, among), " ", h(StandingMark, plan)),
        h("span", { class: "gist" }, plan.reasons.join(" ")),
      ),
    ),
  );
  return h("ul", { class: "memory-list" }, items);
}

export function MyWorkshops() {
  const [offset, onTurn] = useState(0);
  const { value: page } = useLoad(async () => {
    const wanted = await listWorkshops(PAGE, offset);
    return offset > 0 && !wanted.count ? listWorkshops(PAGE) : wanted;
  }, [offset]);
  if (!page) return null;
  return h(
    "section",
    { id: "workshops", class: "stack" },
    page.total_memories === 0
      ? h(HowItWorks, {})
      : [
          h("h2", {}, t.home.mine),
          h(MemoryList, { memories: page.results, pathTo: pathOf }),
          h(Pager, { page, onTurn }),
        ],
  );
}
