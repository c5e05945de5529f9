// A simple plan, made editable. Its sessions follow one another from the start and are all as long,
// so moving one moves the workshop, and stretching one stretches them all.

import { t } from "../../app/i18n.js";
import { addMinutes, DAY_MINUTES, lengthOf, minutesOf } from "../../common/clock.js";
import { announce } from "../../common/focus.js";
import { h, useLayoutEffect, useState } from "../../common/preact.js";
import { moveWindow } from "../model/edits.js";
import { useDragging } from "./dragging.js";
import { RunningOrder } from "./running-order.js";

/** @import { Plan } from "../model/types.js" */
/** In minutes. @typedef {{ later: number, longer: number }} Nudge */

const STEP = 5;
const NONE = { later: 0, longer: 0 };
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -STEP, ArrowRight: STEP };

/** @param {{ workshop: import("../model/workshop.js").Workshop, plan: Plan }} props */
export function SimpleBoard({ workshop, plan }) {
  const [nudge, setNudge] = useState(NONE);
  useLayoutEffect(() => setNudge(NONE), [plan]);
  const { inputs: brief } = plan;

  /** It stays within its day. @param {Nudge} wanted */
  function bounded({ later, longer }) {
    const latest = DAY_MINUTES - 1 - minutesOf(brief.end);
    return {
      later: Math.max(-minutesOf(brief.start), Math.min(later, latest)),
      longer: Math.max(longer, Math.min(0, STEP - brief.session_minutes)),
    };
  }

  /** @param {Nudge} wanted */
  function ask({ later, longer }) {
    setNudge(NONE);
    if (!later && !longer) return;
    const session_minutes = brief.session_minutes + longer;
    const moved = later && moveWindow(brief, { start: addMinutes(brief.start, later) });
    workshop.tryOut({
      title: later
        ? t.editing.moving(brief.title)
        : t.editing.stretching(brief.title, session_minutes),
      patch: { ...(moved || {}), session_minutes },
    });
  }

  const area = useDragging((pressed, origin) => {
    const track = pressed.closest(".session")?.parentElement;
    if (!track) return null;
    let dragged = NONE;
    return {
      move({ x }) {
        const steps = ((x - origin.x) / track.clientWidth) * (lengthOf(hoursOf(plan)) / STEP);
        const what = pressed.matches(".stretch") ? "longer" : "later";
        dragged = bounded({ ...NONE, [what]: Math.round(steps) * STEP });
        setNudge(dragged);
      },
      drop: () => ask(dragged),
      cancel: () => setNudge(NONE),
    };
  });

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const { key, shiftKey, altKey, metaKey, target } = event;
    if (!(/** @type {Element} */ (target).matches(".session")) || altKey || metaKey) return;
    if (key in ARROWS) {
      const what = shiftKey ? "longer" : "later";
      const now = bounded({ ...nudge, [what]: nudge[what] + ARROWS[key] });
      const [{ start, end }] = nudged(plan, now).sessions;
      setNudge(now);
      announce(`${start}–${end}`);
    } else if (key === "Enter") ask(nudge);
    else if (key === "Escape") setNudge(NONE);
    else return;
    event.preventDefault();
  }

  return h(
    "div",
    { class: "board editable", ref: area, onKeyDown, onfocusout: () => setNudge(NONE) },
    h(RunningOrder, { plan: nudged(plan, nudge), isEditable: true }),
  );
}

/** @param {Plan} plan */
const hoursOf = ({ inputs: { start, end } }) => ({ start, end });

/** A sketch to follow the pointer. The server's own plan comes with the drop. @param {Plan} plan @param {Nudge} nudge */
function nudged(plan, { later, longer }) {
  const sessions = plan.sessions.map((session, index) => ({
    ...session,
    start: addMinutes(session.start, later + index * longer),
    end: addMinutes(session.end, later + (index + 1) * longer),
  }));
  return { ...plan, sessions };
}
