// On the day: what is on now and next, and what to do when it does not go to plan. One tap tries a
// change, and a second saves and releases it.

import { t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { localNow } from "../../common/clock.js";
import { focusSoon } from "../../common/focus.js";
import { Chip } from "../../common/layout.js";
import { Folded } from "../../common/lists.js";
import { h, useEffect, useReducer } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { cancelling, mayEdit } from "../editing/requests.js";
import { delaySessions } from "../model/edits.js";
import { labelOf, settingOf } from "../timeline/lanes.js";
import { absent, postponing } from "./mishaps.js";
import { nowAndNext } from "./now-and-next.js";

/** @import { Edit } from "../model/trial.js" */
/** @import { Plan, Session } from "../model/types.js" */
/** @import { Workshop } from "../model/workshop.js" */
/** @typedef {{ workshop: Workshop, plan: Plan }} Props */

const TICK_MS = 15_000;
const DELAYS = [5, 10, 15, 30];
const MAX_UNFOLDED = 6;

/** @param {{ workshop: Workshop }} props */
export function OnTheDay({ workshop }) {
  const { plan, isFull } = workshop;
  return isFull && plan?.status === "ready" && plan.release ? h(Today, { workshop, plan }) : null;
}

/** @param {Props} props */
function Today({ workshop, plan }) {
  const [, tick] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const now = localNow(plan.inputs.timezone);
  const { running, justEnded, next } = nowAndNext(plan.sessions, now);
  const current = [...running, ...justEnded];
  if (!current.length && !next.length) return null;
  const props = { workshop, plan };
  return h(
    "section",
    { id: "today", class: "card stack", "aria-labelledby": "today-title" },
    h(
      "div",
      { class: "card-head" },
      h("h2", { id: "today-title" }, t.day.title),
      h(Chip, {}, now.time),
      plan.notices.length === 0 &&
        Boolean(plan.release?.notices.length) &&
        h(Button, { id: "to-notices", class: "slim", onClick: showNotices }, t.notices.title),
    ),
    h(Slot, { ...props, id: running.length ? "now" : "ended", sessions: current, mayBeLate: true }),
    h(Slot, { ...props, id: "next", sessions: next, mayBeLate: !current.length }),
  );
}

function showNotices() {
  focusSoon("#notices-title", { scroll: "start" });
}

/** @param {Props & { id: string, sessions: Session[], mayBeLate: boolean }} props */
function Slot({ id, sessions, mayBeLate, ...props }) {
  if (!sessions.length) return null;
  const list = (/** @type {Session[]} */ some) =>
    h(
      "ul",
      {},
      some.map((session) => h(Row, { key: session.id, ...props, session, when: id, mayBeLate })),
    );
  const rest = sessions.slice(MAX_UNFOLDED);
  return h(
    "div",
    { id: `today-${id}`, class: "slot" },
    h("h3", {}, t.day[id]),
    mayBeLate && sessions.length > 1 && mayEdit(props.plan) && h(Late, { ...props, sessions }),
    list(sessions.slice(0, MAX_UNFOLDED)),
    rest.length > 0 &&
      h(Folded, { class: "sessions", summary: t.day.more(rest.length), content: () => list(rest) }),
  );
}

/** @param {Props & { session: Session, when: string, mayBeLate: boolean }} props */
function Row({ workshop, plan, session, when, mayBeLate }) {
  const { room, person } = settingOf(session, plan);
  const label = labelOf(session, plan);
  const leaders = (workshop.facts?.resources ?? []).filter(
    ({ key, kind }) => kind === "person" && session.staff.includes(key),
  );
  /** @param {string} name @param {string} text @param {() => Edit} edit */
  const button = (name, text, edit) =>
    h(Button, { class: "slim", "data-do": name, onClick: () => ask(workshop, edit()) }, text);
  return h(
    "li",
    { "data-today": session.id },
    h(
      "p",
      {},
      h("strong", {}, label),
      " ",
      h(
        "span",
        { class: "muted" },
        [`${session.start}–${session.end}`, room, person].filter(Boolean).join(" · "),
      ),
    ),
    mayEdit(plan) && [
      mayBeLate && h(Late, { workshop, plan, sessions: [session] }),
      when !== "ended" &&
        h(
          "div",
          { class: "quick", role: "group", "aria-label": label },
          leaders.map((leader) =>
            button("absent", t.day.absent(leader.name), () =>
              absent(workshop, plan, session, leader),
            ),
          ),
          when === "next" && [
            !session.round &&
              button("postpone", t.day.postpone, () => postponing(workshop, plan, session)),
            button("cancel", t.day.cancel, () => cancelling(plan, session)),
          ],
        ),
    ],
  );
}

/** @param {Props & { sessions: Session[] }} props */
function Late({ workshop, plan, sessions }) {
  const name = sessions.length > 1 ? t.day.everything : labelOf(sessions[0], plan);
  /** @param {number} minutes @returns {Edit} */
  const delaying = (minutes) => ({
    title: t.day.delaying(name, minutes),
    patch: delaySessions(sessions, minutes),
    sessions,
    isFact: true,
    prefers: "shift",
  });
  return h(
    "div",
    { class: "quick late", role: "group", "aria-label": t.labelled(name, t.day.late) },
    h("span", { class: "muted" }, sessions.length > 1 ? t.day.allLate : t.day.late),
    DELAYS.map((minutes) =>
      h(
        Button,
        { class: "slim", "data-late": minutes, onClick: () => ask(workshop, delaying(minutes)) },
        t.count.minutes(minutes),
      ),
    ),
  );
}

/** @param {Workshop} workshop @param {Edit} edit */
function ask(workshop, edit) {
  workshop.tryOut({ ...edit, releases: may.export() });
}
