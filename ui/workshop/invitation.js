// Invites a visitor to break an example's plan, while the example is as it was stored.

import { t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { h } from "../common/preact.js";
import { may } from "../mcp/access.js";
import { pageSource } from "../memories/memories.js";
import { markAbsent, periodOn, whoCanBeAbsent } from "./absence/absence.js";
import { EXAMPLE_SOURCE, isUntouchedExample, SICK_TRAINER, SMALLER_ROOM } from "./model/example.js";
import { showOutcome } from "./show-outcome.js";

/** @import { Workshop } from "./model/workshop.js" */

/** @param {{ workshop: Workshop }} props */
export function Invitation({ workshop }) {
  const { memory, facts } = workshop;
  const isExample = memory && isUntouchedExample(memory) && may.writeDirectly();
  const mishap = isExample && (facts ? sickTrainer(facts) : smallerRoom(workshop));
  if (!mishap) return null;
  const { id, lead, story, label, write } = mishap;
  async function happen() {
    await write([EXAMPLE_SOURCE, pageSource()]);
    await showOutcome(workshop);
  }
  return h(
    "div",
    { class: "note invitation" },
    h("p", {}, h("strong", {}, lead), " ", story),
    h(Button, { id, class: "accent", onClick: happen }, label),
  );
}

/** @param {Workshop} workshop */
function smallerRoom(workshop) {
  if (!(workshop.plan?.inputs.capacity > SMALLER_ROOM)) return null;
  return {
    id: "shrink",
    lead: t.example.whatIf,
    story: t.example.venueCalls,
    label: t.example.changeRoom(SMALLER_ROOM),
    write: (/** @type {string[]} */ sources) =>
      workshop.edit({ capacity: SMALLER_ROOM }, { sources }),
  };
}

/** @param {import("./model/types.js").Facts} facts */
function sickTrainer(facts) {
  const trainer = whoCanBeAbsent(facts).find(({ id }) => id === `resource:${SICK_TRAINER}`);
  if (!trainer) return null;
  const periods = facts.brief.days.map((day) => periodOn(day));
  return {
    id: "call-in-sick",
    lead: t.example.handedOut,
    story: t.example.phoneRings,
    label: t.example.callsInSick(trainer.name),
    write: (/** @type {string[]} */ sources) => markAbsent(facts, trainer, periods, sources),
  };
}
