// One session, opened: where and when, its notes, materials and people, and the ways to change it.

import { formatDay, t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { Dialog } from "../../common/dialog.js";
import { explain } from "../../common/errors.js";
import { useListener, useLoad } from "../../common/hooks.js";
import { h, useState } from "../../common/preact.js";
import { signal } from "../../common/signal.js";
import { AttachmentLinks } from "../../memories/attachments.js";
import { activityOf } from "../model/edits.js";
import { isLock, pinsOf } from "../model/pins.js";
import { labelOf, settingOf } from "../timeline/lanes.js";
import { MoveForm } from "./move-form.js";
import { cancelling, locking, mayEdit } from "./requests.js";

/** @import { Edit } from "../model/trial.js" */
/** @import { Plan, Session } from "../model/types.js" */
/** @import { Workshop } from "../model/workshop.js" */
/** @typedef {{ workshop: Workshop, plan: Plan, session: Session }} Props */
/** `extra` joins each edit that is asked for. @typedef {{ id: string, moves?: boolean, extra?: Partial<Edit> }} Opened */

/** Emit an `Opened` to show that session. */
export const sessionOpened = signal();

/** @param {{ workshop: Workshop }} props */
export function SessionDialog({ workshop }) {
  const [opened, setOpened] = useState(/** @type {Opened | null} */ (null));
  useListener(sessionOpened, setOpened);
  const { plan } = workshop;
  const session = opened && plan?.sessions.find(({ id }) => id === opened.id);
  if (!plan || !opened || !session) return null;
  const isLocked = isLock(pinsOf(plan.inputs).get(session.id));

  /** @param {Edit} edit */
  function ask(edit) {
    setOpened(null);
    workshop.tryOut({ ...edit, ...opened?.extra });
  }

  const lock = { icon: /** @type {const} */ ("lock"), id: "lock" };
  return h(
    Dialog,
    { id: "session", title: labelOf(session, plan), onClose: () => setOpened(null) },
    opened.moves
      ? h(MoveForm, { plan, session, ask })
      : [
          h(Details, { workshop, plan, session }),
          mayEdit(plan) &&
            h(
              "div",
              { class: "actions" },
              h(
                Button,
                { id: "move", icon: "edit", onClick: () => setOpened({ ...opened, moves: true }) },
                t.editing.moveOrSwap,
              ),
              h(
                Button,
                { ...lock, onClick: () => ask(locking(plan, session, !isLocked)) },
                isLocked ? t.editing.unlock : t.editing.lock,
              ),
              h(
                Button,
                { id: "call-off", class: "remove", onClick: () => ask(cancelling(plan, session)) },
                t.editing.cancel,
              ),
            ),
          workshop.planFacts?.roster &&
            activityOf(plan.inputs, session).audience !== "open" &&
            h(Names, { workshop, plan, session }),
        ],
  );
}

/** @param {Props} props */
function Details({ plan, session }) {
  const { room, person } = settingOf(session, plan);
  const { description, url, handouts, notes, materials } = activityOf(plan.inputs, session);
  const rows = [
    [t.editing.when, `${formatDay(session.date)}, ${session.start}–${session.end}`],
    [t.fields.room, room],
    [t.fields.led_by, person],
    [t.fields.participants, session.participants > 0 && session.participants],
    [t.fields.track, session.track],
    [t.fields.description, description],
    [t.fields.url, /^https?:/.test(url) ? h("a", { href: url, rel: "noreferrer" }, url) : url],
    [t.fields.handouts, handouts?.length && h(AttachmentLinks, { ids: handouts })],
    [t.fields.notes, notes],
    [t.fields.materials, materials?.join("\n")],
  ];
  return h(
    "dl",
    { class: "particulars" },
    rows
      .filter(([, value]) => value)
      .map(([label, value]) => [h("dt", {}, label), h("dd", { class: "as-written" }, value)]),
  );
}

/** @param {Props} props */
function Names({ workshop, plan, session }) {
  const { value: names, error } = useLoad(() => workshop.namesIn(session), [plan, session.id]);
  if (error) return h("p", { class: "note warn" }, explain(error));
  if (!names?.length) return null;
  return [
    h("h3", {}, t.fields.attendance),
    h(
      "ul",
      { id: "names", class: "names", tabIndex: 0, "aria-label": t.fields.attendance },
      names
        .toSorted(new Intl.Collator([], { numeric: true }).compare)
        .map((name) => h("li", {}, name)),
    ),
  ];
}
