// One workshop, of either kind: its heading, its facts, its plan, its releases and its versions.

import { formatDay, t } from "../app/i18n.js";
import { phrasesSuggested } from "../assistant/panel.js";
import { showDays } from "../briefs/structured.js";
import { BackLink } from "../common/buttons.js";
import { CannotShow } from "../common/failures.js";
import { announce } from "../common/focus.js";
import { useLoad, useSignals } from "../common/hooks.js";
import { Chip, Working } from "../common/layout.js";
import { h, useLayoutEffect, useRef } from "../common/preact.js";
import { Dependants } from "../decisions/dependants.js";
import { Mark, titleOf } from "../memories/marks.js";
import { Versions } from "../memories/versions.js";
import { SavedNotice } from "../review/saved.js";
import { Review } from "./editing/review.js";
import { SessionDialog } from "./editing/session.js";
import { UndoBar } from "./editing/undo.js";
import { FactsAtAGlance } from "./facts.js";
import { Invitation } from "./invitation.js";
import { workshopOf } from "./model/opened.js";
import { Outcome } from "./outcome.js";
import { ABOVE_THE_PLAN, ACTIONS, BELOW_THE_PLAN } from "./panels.js";

/** @import { Workshop } from "./model/workshop.js" */
/** @import { Facts, Memory } from "./model/types.js" */

/** @param {{ id: string }} props */
export function WorkshopView({ id }) {
  const workshop = workshopOf(id);
  useSignals(workshop.changed);
  const { error, loading } = useLoad(() => workshop.refresh(), [workshop]);
  useAnnouncements(workshop);
  const { memory, working } = workshop;
  if (error && (error.code === "NotFound" || !memory || !(workshop.plan || workshop.problem)))
    return h(CannotShow, { error });
  if (!memory) return null;
  return [
    h(
      "div",
      { class: "stack" },
      h(BackLink, { to: "/" }, t.tabs.workshops),
      h(Heading, { workshop, memory }),
      h(SavedNotice, { memory }),
      h(FactsAtAGlance, { workshop }),
      h(Invitation, { workshop }),
    ),
    ABOVE_THE_PLAN.map((Panel) => h(Panel, { workshop })),
    working && h(Working, {}, t.full.working),
    h(
      "div",
      // The plan of an earlier visit may predate an import or an edit, so it waits to be checked.
      { id: "outcome", class: "stack", "aria-busy": working || loading, inert: loading },
      h(Outcome, { workshop }),
    ),
    BELOW_THE_PLAN.map((Panel) => h(Panel, { workshop })),
    h(Dependants, { memoryId: id }),
    h(Versions, { memory }),
    h(UndoBar, { workshop }),
    h(SessionDialog, { workshop }),
    h(Review, { workshop }),
  ];
}

/** @param {{ workshop: Workshop, memory: Memory }} props */
function Heading({ workshop, memory }) {
  const { facts, plan } = workshop;
  const brief = facts?.brief ?? plan?.inputs;
  const details = facts ? [showDays(facts.brief.days)] : plan ? hoursOf(plan.inputs) : [];
  return h(
    "div",
    { class: "page-head" },
    h(
      "div",
      { class: facts ? "long-title" : undefined },
      h("h1", { id: "title" }, brief?.title ?? titleOf(memory)),
      h(
        "p",
        { class: "muted details" },
        h(Chip, {}, t.versions.number(memory.version)),
        h(Mark, { memory }),
        brief && [...details, brief.timezone].map((detail) => h("span", {}, detail, " ")),
      ),
    ),
    h(
      "div",
      { class: "actions" },
      ACTIONS.map((Action) => h(Action, { workshop })),
    ),
  );
}

/** @param {Record<string, string>} brief */
function hoursOf({ event_date, start, end }) {
  return [formatDay(event_date), `${start}–${end}`];
}

/** Tells a screen reader of a search or a new version, and the assistant what to suggest. @param {Workshop} workshop */
function useAnnouncements({ working, memory, facts }) {
  const version = memory?.version;
  const lastVersion = useRef(version);
  useLayoutEffect(() => {
    if (working) announce(t.full.working);
  }, [working]);
  useLayoutEffect(() => {
    if (lastVersion.current && lastVersion.current !== version) announce(t.workshop.nowAt(version));
    lastVersion.current = version;
  }, [version]);
  useLayoutEffect(() => {
    if (facts) phrasesSuggested.emit(phrasesFor(facts));
  });
}

/** @param {Facts} facts */
function phrasesFor({ resources }) {
  const leader = resources.find(({ kind, busy }) => kind === "person" && !busy?.length);
  return [...(leader ? [t.assistant.isSick(leader.name)] : []), ...t.assistant.examples.releasing];
}
