// Holding an event again: once, on another date, or every week.

import { formatDay, t } from "../../app/i18n.js";
import { go } from "../../app/router.js";
import { briefOf } from "../../briefs/brief.js";
import { orPropose } from "../../common/buttons.js";
import { addDays } from "../../common/clock.js";
import { announce } from "../../common/focus.js";
import { h, useMemo } from "../../common/preact.js";
import { randomId } from "../../mcp/client.js";
import { pageSource, remember } from "../../memories/memories.js";
import { isProposed } from "../../team/inbox.js";
import { showOutcome } from "../show-outcome.js";
import { asSeries, canBeSeries, firstDate, onAnotherDate, withoutNames } from "./runs.js";
import { refusalOf, SmallForm, wholeNumber } from "./small-form.js";

/** @import { Workshop } from "../model/workshop.js" */
/** @typedef {{ workshop: Workshop, onClose: () => void }} Props */

const WEEK = 7;
const MAX_MEETINGS = 52;

/** @param {Workshop} workshop @param {object} patch @param {string} [idempotency_key] */
function copy({ id }, patch, idempotency_key) {
  return remember({ copy_of: id, patch, source_refs: [pageSource()], idempotency_key });
}

/** @param {Props} props */
export function Copy({ workshop, onClose }) {
  const { facts } = workshop;
  const brief = briefOf(workshop) ?? {};
  return h(SmallForm, {
    initial: { date: addDays(firstDate(brief), WEEK), title: brief.title, names: true },
    fields: (field) => [
      field("date", { type: "date", label: t.life.copy.date, wide: true }),
      field("title", { type: "text", wide: true }),
      facts?.roster && field("names", { type: "checkbox", label: t.life.copy.names, wide: true }),
    ],
    submit: orPropose(t.life.copy.submit, "workshop"),
    async run({ date, title, names }) {
      if (!/^\d{4}-/.test(date)) throw refusalOf("date", "date");
      const patch = {
        title,
        ...onAnotherDate(brief, date),
        ...(facts && !names && withoutNames(facts)),
      };
      const { memory_id } = await copy(workshop, patch);
      go(`/workshops/${memory_id}`);
    },
    onClose,
  });
}

/** @param {Props} props */
export function Repeat({ workshop, onClose }) {
  const brief = briefOf(workshop) ?? {};
  const first = firstDate(brief);
  // A series gives its sessions new ids, so everyone who has the plan would be told that all changed.
  const mayBeSeries = canBeSeries(brief) && workshop.plan && !workshop.plan.release;
  // After a failure halfway, the copies that were made are not made again.
  const attempt = useMemo(randomId, []);

  /** @param {Record<string, any>} values */
  function rhythmIn(values) {
    const count = wholeNumber(values, "count", 2, MAX_MEETINGS);
    return { weeks: Number(values.weeks), count };
  }

  /** @param {{ weeks: number, count: number }} rhythm */
  async function makeCopies({ weeks, count }) {
    for (let run = 1; run < count; run++) {
      const date = addDays(first, run * weeks * WEEK);
      await copy(workshop, onAnotherDate(brief, date), `${attempt}:${date}`).catch((error) => {
        if (!isProposed(error)) throw error;
      });
    }
    announce(t.life.repeat.copied(count - 1));
    go("/");
  }

  /** @param {Record<string, any>} values */
  function lastMeeting({ weeks, count }) {
    const isKnown = /^\d+$/.test(count) && count >= 2 && count <= MAX_MEETINGS;
    return isKnown && t.life.repeat.last(formatDay(addDays(first, (count - 1) * weeks * WEEK)));
  }

  const { ways, aboutWays } = t.life.repeat;
  return h(SmallForm, {
    initial: { count: "4", weeks: "1", as: mayBeSeries ? "series" : "copies" },
    fields: (field, values) => [
      field("count", { type: "number", label: t.life.repeat.count, hint: lastMeeting(values) }),
      field("weeks", {
        type: "select",
        label: t.life.repeat.rhythm,
        options: [1, 2, 3, 4].map((weeks) => [`${weeks}`, t.values.every(weeks)]),
      }),
      mayBeSeries &&
        field("as", {
          type: "select",
          label: t.life.repeat.as,
          options: Object.entries(ways),
          wide: true,
        }),
      h("p", { class: "muted wide" }, aboutWays[values.as]),
    ],
    submit: orPropose(t.life.repeat.submit),
    async run(values) {
      if (values.as === "copies") return makeCopies(rhythmIn(values));
      await workshop.edit(asSeries(brief, rhythmIn(values)));
      showOutcome(workshop);
    },
    onClose,
  });
}
