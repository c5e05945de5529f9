// The timetable, made editable. While a session is held only its outline is drawn again, so a drag
// costs the same whatever the size of the plan.

import { formatDay, t } from "../../app/i18n.js";
import { announce } from "../../common/focus.js";
import { useListener } from "../../common/hooks.js";
import { h, useLayoutEffect, useMemo, useRef, useState } from "../../common/preact.js";
import { signal } from "../../common/signal.js";
import { locking, mayEdit } from "../editing/requests.js";
import { sessionOpened } from "../editing/session.js";
import { movedSessions } from "../model/differences.js";
import { isLock, pinsOf } from "../model/pins.js";
import { useDragging } from "./dragging.js";
import { areaOf, Held, minuteAt, readLane } from "./held.js";
import { labelOf, spanOf } from "./lanes.js";
import { Timetable } from "./timetable.js";

/** @import { Plan } from "../model/types.js" */

/** @type {Record<string, [lanes: number, steps: number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** @param {{ workshop: import("../model/workshop.js").Workshop, plan: Plan, by: string, changed: Set<string> }} props */
export function Board({ workshop, plan, by, changed }) {
  const outlined = useMemo(signal, []);
  const byKeyboard = useRef(/** @type {Held | null} */ (null));
  const isEditable = mayEdit(plan);

  /** @param {Element} target */
  function pickUp(target) {
    const id = target.closest("li")?.dataset.session;
    const session = plan.sessions.find((each) => each.id === id);
    const lane = /** @type {HTMLElement} */ (target.closest(".lane"));
    return session && isEditable && !workshop.working ? new Held(plan, by, session, lane) : null;
  }

  function letGo() {
    byKeyboard.current = null;
    outlined.emit(null);
  }

  /** @param {Held} held */
  function drop(held) {
    const edit = held.edit();
    letGo();
    if (edit) workshop.tryOut(edit);
  }

  const area = useDragging((pressed, origin) => {
    const held = pickUp(pressed);
    if (!held) return null;
    const stretches = pressed.matches(".stretch");
    const grip = minuteAt(held.lane, origin.y) - held.from - (stretches ? held.minutes : 0);
    return {
      move({ x, y }) {
        const under = /** @type {HTMLElement} */ (
          document.elementFromPoint(x, y)?.closest(".lane")
        );
        const enters = !stretches && area.current?.contains(under) && held.mayEnter(under);
        const lane = enters ? under : held.lane;
        if (stretches) held.stretchTo(minuteAt(lane, y) - grip - held.from);
        else held.moveTo(minuteAt(lane, y) - grip, lane);
        outlined.emit(held);
      },
      drop: () => drop(held),
      cancel: letGo,
    };
  });

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const moved = byKeyboard.current;
    const held = moved ?? pickUp(/** @type {Element} */ (event.target));
    if (!held || ctrlKey || metaKey || altKey) return;
    if (key in ARROWS) {
      const [across, down] = ARROWS[key];
      const lanes = /** @type {HTMLElement[]} */ ([
        ...(area.current?.querySelectorAll(".lane") ?? []),
      ]);
      const open = lanes.filter((lane) => held.mayEnter(lane));
      if (shiftKey) held.stretchTo(held.minutes + down * held.step);
      else held.moveTo(held.from + down * held.step, open[open.indexOf(held.lane) + across]);
      byKeyboard.current = held;
      outlined.emit(held, true);
      announce(Object.values(inWords(held, plan)).join(", "));
    } else if (moved && (key === "Enter" || key === " ")) drop(moved);
    else if (moved && key === "Escape") letGo();
    else if (!moved && key.toLowerCase() === "l") {
      const isLocked = isLock(pinsOf(plan.inputs).get(held.session.id));
      workshop.tryOut(locking(plan, held.session, !isLocked));
    } else return;
    event.preventDefault();
  }

  useLayoutEffect(letGo, [plan, by]);
  const tried = workshop.trial?.working ? null : workshop.trial?.plan;
  const moves =
    tried && new Set(movedSessions(plan, tried).flatMap(({ after }) => after?.id ?? []));
  const shown = tried ?? plan;
  return h(
    "div",
    {
      class: isEditable ? "board editable stack" : "board stack",
      ref: area,
      onKeyDown,
      onfocusout: letGo,
    },
    h(Timetable, {
      sessions: shown.sessions,
      plan: shown,
      by,
      changed: moves ?? changed,
      isEditable,
      onOpen: (id) => sessionOpened.emit({ id }),
    }),
    h(Outline, { outlined, plan }),
  );
}

/** @param {{ outlined: ReturnType<typeof signal>, plan: Plan }} props */
function Outline({ outlined, plan }) {
  const [shown, show] = useState(/** @type {ReturnType<typeof outlineOf> | null} */ (null));
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const follows = useRef(false);
  useListener(outlined, (held, scrollsToIt) => {
    const now = held && outlineOf(held, plan);
    follows.current = scrollsToIt;
    if (JSON.stringify(now) !== JSON.stringify(shown)) show(now);
  });
  useLayoutEffect(() => {
    if (follows.current) element.current?.scrollIntoView({ block: "nearest" });
  });
  return (
    shown &&
    h(
      "div",
      { ref: element, class: "outline", style: shown.style, "aria-hidden": true },
      h("p", {}, h("strong", {}, shown.what), " ", shown.where),
    )
  );
}

/** @param {Held} held @param {Plan} plan */
function outlineOf(held, plan) {
  const { lane, partner } = held;
  const { opens, closes } = readLane(lane);
  const { from, to } = partner
    ? spanOf(partner)
    : { from: held.from, to: held.from + held.minutes };
  const [area, board] = [areaOf(lane), lane.closest(".board")?.getBoundingClientRect()];
  const minute = area.height / (closes - opens);
  const [x, y] = [area.left - (board?.left ?? 0), area.top - (board?.top ?? 0)];
  return {
    ...inWords(held, plan),
    style: {
      translate: `${Math.round(x)}px ${Math.round(y + (from - opens) * minute)}px`,
      width: `${area.width}px`,
      height: `${(to - from) * minute}px`,
    },
  };
}

/** @param {Held} held @param {Plan} plan */
function inWords({ partner, hours, lane, session }, plan) {
  const { name, day } = readLane(lane);
  if (partner) return { what: t.editing.swap, where: labelOf(partner, plan) };
  const where = day === session.day ? name : `${name}, ${formatDay(day)}`;
  return { what: `${hours.start}–${hours.end}`, where };
}
