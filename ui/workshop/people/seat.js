// Moving someone to another activity of a round, alone or in exchange for someone who is there.

import { t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { Dialog } from "../../common/dialog.js";
import { Field, Form } from "../../common/form.js";
import { h, useState } from "../../common/preact.js";
import { pinsOf, unseatPerson } from "../model/pins.js";
import { withRank } from "./reseatings.js";
import { seating } from "./seating.js";

/** @import { Edit } from "../model/trial.js" */
/** @import { Person, Plan, Session } from "../model/types.js" */

/**
 * @param {object} props
 * @param {import("../model/workshop.js").Workshop} props.workshop
 * @param {Plan} props.plan
 * @param {Person} props.person
 * @param {number} props.round
 * @param {() => void} props.onClose
 */
export function SeatDialog({ workshop, plan, person, round, onClose }) {
  const [draft, setDraft] = useState({ to: "", partner: "" });
  const { inputs: brief, sessions, people = [] } = plan;
  const runs = sessions.filter((session) => session.round === round);
  const own = runs.find(({ id }) => person.choice_sessions.includes(id));
  if (!own) return null;
  // What they already do in another round comes last, since it would cost them that round too.
  const taken = sessions.filter(({ id }) => person.choice_sessions.includes(id));
  const repeats = (/** @type {string} */ activity) => taken.some((s) => s.activity === activity);
  const others = runs
    .filter((run) => run !== own)
    .sort((a, b) => wish(person, a.activity, repeats) - wish(person, b.activity, repeats));
  const to = others.find(({ id }) => id === draft.to) ?? others[0];
  /** @param {Person} other */
  const wishOf = (other) =>
    wish(other, own.activity, (activity) =>
      sessions.some((s) => s.activity === activity && other.choice_sessions.includes(s.id)),
    );
  const there = people
    .filter(({ choice_sessions }) => choice_sessions.includes(to?.id))
    .sort((a, b) => wishOf(a) - wishOf(b));
  const partner = there.find(({ id }) => id === draft.partner);

  /** @type {[string, string][]} */
  const partners = [["", t.people.noExchange]];
  for (const other of there) partners.push([other.id, withRank(other.name, other, own.activity)]);

  /** @param {Session} run @returns {[string, string]} */
  function runOption({ id, title, activity, participants }) {
    const about = [withRank(title, person, activity), t.count.people(participants)];
    return [id, about.concat(repeats(activity) ? t.people.already : []).join(" · ")];
  }

  /** @param {Edit} edit */
  function ask(edit) {
    onClose();
    workshop.tryOut(edit);
  }

  const move = () => ask(seating(plan, person, to, partner));
  const unpin = () =>
    ask({
      title: t.editing.unlocking(person.name),
      patch: unseatPerson(brief, person.id, own),
      isRoutine: true,
    });
  return h(
    Dialog,
    { id: "seat", title: `${person.name} · ${t.full.round(round)}`, onClose },
    h("p", {}, t.labelled(t.people.now, withRank(own.title, person, own.activity))),
    h(
      Form,
      { class: "form", onSubmit: move },
      to && [
        h(Field, {
          name: "to",
          type: "select",
          label: t.people.moveTo,
          wide: true,
          value: to.id,
          options: others.map(runOption),
          onInput: (id) => setDraft({ to: id, partner: "" }),
        }),
        h(Field, {
          name: "partner",
          type: "select",
          label: t.people.exchange,
          hint: t.people.exchangeHint(own.title),
          wide: true,
          value: partner?.id ?? "",
          options: partners,
          onInput: (id) => setDraft({ to: to.id, partner: id }),
        }),
      ],
      h(
        "div",
        { class: "actions wide" },
        to && h(Button, { id: "try-seat", class: "primary" }, t.editing.tryIt),
        pinsOf(brief).get(own.id)?.people?.includes(person.id) &&
          h(Button, { id: "unpin", icon: "lock", onClick: unpin }, t.editing.unlock),
      ),
    ),
  );
}

/** Lower is keener. @param {Person} person @param {string} activity @param {(activity: string) => boolean} doesAlready */
function wish({ ranks }, activity, doesAlready) {
  const last = Number.MAX_SAFE_INTEGER;
  return doesAlready(activity) ? last : (ranks[activity] ?? last - 1);
}
