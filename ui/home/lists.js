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

export function NeedingAttention() {
  /** @type {{ memory_id: string, standing: string, reasons: string[] }[]} */
  const plans = useTool("check_plans", { language }).value?.plans ?? [];
  const needy = plans.filter(({ standing }) => standing in TONES);
  if (!needy.length) return null;
  const items = needy.map((plan) => {
    const { memory_id, standing, reasons } = plan;
    const mark = h(Chip, { tone: TONES[standing] }, t.home.standings[standing]);
    return h(
      "li",
      { key: memory_id },
      h(
        "a",
        { id: `attend-${memory_id}`, href: `#/workshops/${memory_id}` },
        h("strong", {}, distinctTitle(plan, plans), " ", mark),
        h("span", { class: "gist" }, reasons.join(" ")),
      ),
    );
  });
  return h(
    "section",
    { id: "attention", class: "stack" },
    h("h2", {}, t.home.attention),
    h("ul", { class: "memory-list" }, items),
  );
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
