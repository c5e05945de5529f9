// A ready plan in a chat, with the button that releases it.

import { t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { announce, focusSoon } from "../common/focus.js";
import { Figures } from "../common/layout.js";
import { h, useState } from "../common/preact.js";
import { reworded } from "../common/rule-texts.js";
import { nameOfAudience } from "../workshop/handouts/audiences.js";
import { isReleased, stands } from "../workshop/model/release.js";
import { isConflict } from "../workshop/model/workshop.js";
import { Satisfaction } from "../workshop/people/satisfaction.js";
import { Card, Warnings } from "../workshop/plan/card.js";
import { RunningOrder } from "../workshop/timeline/running-order.js";
import { GroupingSwitch, Timetable } from "../workshop/timeline/timetable.js";
import { host, tellTheAssistant } from "./host.js";

/** @import { Plan } from "../workshop/model/types.js" */
/** @import { Workshop } from "../workshop/model/workshop.js" */

/**
 * @param {object} props
 * @param {Workshop | null} props.workshop A what-if has none.
 * @param {Plan} props.plan
 * @param {boolean} props.isFull
 * @param {string} props.by How the timetable is grouped at first.
 * @param {() => void} props.onAct
 */
export function PlanCard({ workshop, plan, isFull, by, onAct }) {
  const released = isReleased(plan) && plan.release;
  const replaced = !released && stands(plan.release) && plan.release;
  const unreleased = workshop ? t.chat.notReleased : t.chat.trial;
  const { changes = [], notices } = released || plan;
  const changed = new Set(changes.map(({ session }) => session));
  return h(
    Card,
    {
      id: "plan",
      title: t.plan.title,
      tone: released ? "good" : "warn",
      status: released ? t.full.released(released.release) : unreleased,
    },
    replaced && h("p", { class: "note warn" }, t.chat.replaces(replaced.release)),
    plan.inputs.cancelled && h("p", { class: "note warn" }, t.full.cancelled),
    h(Warnings, { plan }),
    workshop && h(Actions, { workshop, plan, onAct }),
    isFull
      ? h(Sessions, { plan, by, changed, isCutShort: Boolean(workshop && plan.note) })
      : h(RunningOrder, { plan }),
    h(Figures, {
      rows: [
        [t.plan.placed, plan.scheduled_participants],
        [t.plan.waiting, plan.waitlisted_participants],
        [t.full.endsAt, plan.ends_at?.slice(-5) ?? plan.sessions.at(-1)?.end ?? "–"],
      ],
    }),
    h(Satisfaction, { plan }),
    h(Folded, { id: "unmet", title: t.full.unmet, items: plan.unmet }),
    h(Folded, {
      id: "told",
      title: t.notices.title,
      items: notices.map(({ audience, name, text }) => [
        h("strong", {}, name ?? nameOfAudience(audience, plan, workshop?.planFacts ?? null)),
        h("p", { class: "as-written" }, text),
      ]),
    }),
  );
}

/** @param {{ workshop: Workshop, plan: Plan, onAct: () => void }} props */
function Actions({ workshop, plan, onAct }) {
  const [warnings, setWarnings] = useState(/** @type {string[]} */ ([]));
  const { file } = workshop;
  if (!host.mayExport) return h("p", { id: "for-editors", class: "muted" }, t.chat.forEditors);

  /** @param {() => Promise<Record<string, any>>} send */
  async function exported(send) {
    onAct();
    try {
      const done = await send();
      setWarnings(done.warnings.filter((/** @type {string} */ w) => !plan.warnings.includes(w)));
      return done;
    } catch (error) {
      if (!isConflict(error)) throw error;
      focusSoon("#refusal, #problem");
      tellTheAssistant(`The plan of ${workshop.id} is out of date: the view's export was refused.`);
      return null;
    }
  }

  async function release() {
    const done = await exported(() => workshop.release(plan));
    if (!done) return;
    announce(done.spoken);
    focusSoon("#plan-title");
    tellTheAssistant(
      `In the view of ${workshop.id}, the organiser released the plan ("${plan.strategy}") as ` +
        `release ${done.release}. Its decision_id is ${done.decision_id}: use it for files and ` +
        "notices, and do not prepare the plan again.",
    );
  }

  const download = () => exported(() => workshop.download(plan, { format: "pdf" }));
  const where = file?.url ?? file?.path;
  return [
    h(
      "div",
      { class: "actions" },
      isReleased(plan)
        ? h(Button, { id: "pdf", icon: "download", onClick: download }, t.chat.pdf)
        : h(Button, { id: "release", class: "primary", onClick: release }, t.chat.release),
      h("p", { class: "muted" }, t.plan.checkedOnDownload),
    ),
    where && h("p", { id: "file", class: "note good" }, t.chat.fileIsAt, " ", h("samp", {}, where)),
    warnings.map((warning) => h("p", { class: "note warn" }, reworded(warning))),
  ];
}

/** @param {{ plan: Plan, by: string, changed: Set<string>, isCutShort: boolean }} props */
function Sessions({ plan, by: atFirst, changed, isCutShort }) {
  const [picked, onGroup] = useState("");
  const [by, { sessions }] = [picked || atFirst, plan];
  return [
    h(
      "div",
      { class: "list-head" },
      h(GroupingSwitch, { by, onGroup, sessions }),
      changed.size > 0 && h("p", { class: "muted legend" }, t.full.changed),
    ),
    h(Timetable, { sessions, plan, by, changed }),
    isCutShort && h("p", { class: "muted" }, t.full.cutShort),
  ];
}

/** @param {{ id: string, title: string, items: import("../common/preact.js").Children[] }} props */
function Folded({ id, title, items }) {
  if (!items.length) return null;
  return h(
    "details",
    { id, class: "sessions" },
    h("summary", {}, `${title} (${items.length})`),
    h(
      "ul",
      {},
      items.map((item) => h("li", {}, item)),
    ),
  );
}
