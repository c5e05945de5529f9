// Who does what in each round, with the rank that they gave it.

import { t } from "../../app/i18n.js";
import { focusSoon } from "../../common/focus.js";
import { Field } from "../../common/form.js";
import { Icon } from "../../common/icon.js";
import { Section } from "../../common/layout.js";
import { Pager } from "../../common/lists.js";
import { h, useMemo, useState } from "../../common/preact.js";
import { wordsOf } from "../../common/text.js";
import { mayEdit } from "../editing/requests.js";
import { byId, byRound } from "../model/differences.js";
import { pinsOf } from "../model/pins.js";
import { placesByRank, rankName, rankTone } from "./satisfaction.js";
import { SeatDialog } from "./seat.js";

/** @import { Person, Plan, Session } from "../model/types.js" */
/** @import { Workshop } from "../model/workshop.js" */
/** @typedef {{ person: Person, seats: Map<number, Session>, words: string[] }} Row */

const PAGE = 20;

/** @param {{ workshop: Workshop }} props */
export function People({ workshop }) {
  const { plan } = workshop;
  return plan && hasChoices(plan) ? h(PeopleByRound, { workshop, plan }) : null;
}

/** @param {Plan} plan */
export function hasChoices({ people = [] }) {
  return people.some(({ choice_sessions }) => choice_sessions.length > 0);
}

/** On a phone, a large timetable is many screens long. */
export function showPeople() {
  focusSoon("#people-title", { scroll: "start" });
}

/** @param {{ workshop: Workshop, plan: Plan }} props */
function PeopleByRound({ workshop, plan }) {
  const [{ query, show, offset }, setView] = useState({ query: "", show: "all", offset: 0 });
  const [opened, setOpened] = useState(/** @type {{ id: string, round: number } | null} */ (null));
  const rows = useMemo(() => rowsOf(plan), [plan]);
  const worstOff = /** @type {string[]} */ (plan.satisfaction?.worst_off ?? []).flatMap(
    (id) => rows.find(({ person }) => person.id === id) ?? [],
  );
  /** @type {[string, string][]} */
  const filters = [["all", t.people.everyone(rows.length)]];
  if (worstOff.length) filters.push(["worst", t.people.worstOff]);
  for (const { rank } of placesByRank(plan)) filters.push([`${rank}`, t.people.got(rank)]);
  // A move may take away the last place at the rank that was shown.
  const shown = filters.some(([value]) => value === show) ? show : "all";
  /** @type {string[]} */
  const sought = wordsOf(query);
  const found = (shown === "worst" ? worstOff : rows)
    .filter((row) => ["all", "worst"].includes(shown) || hasRank(row, Number(shown)))
    .filter(({ words }) => sought.every((word) => words.some((own) => own.startsWith(word))));
  const first = offset < found.length ? offset : 0;
  const page = found.slice(first, first + PAGE);
  const mover = rows.find(({ person }) => person.id === opened?.id)?.person;
  return h(
    Section,
    { id: "people", title: t.people.title },
    worstOff.length > 0 &&
      h(
        "p",
        { id: "worst-off" },
        t.labelled(t.people.worstOff, worstOff.map(({ person }) => person.name).join(", ")),
      ),
    h(
      "div",
      { class: "form" },
      h(Field, {
        name: "person",
        type: "search",
        label: t.people.search,
        value: query,
        "aria-required": undefined,
        onInput: (typed) => setView({ query: typed, show, offset: 0 }),
      }),
      h(Field, {
        name: "show",
        type: "select",
        label: t.people.show,
        value: shown,
        options: filters,
        onInput: (picked) => setView({ query, show: picked, offset: 0 }),
      }),
    ),
    page.length
      ? h(Table, { plan, rows: page, onOpen: mayEdit(plan) ? setOpened : undefined })
      : h("p", { role: "status" }, t.people.nobody),
    h(Pager, {
      list: { id: "people", title: t.people.title },
      page: {
        offset: first,
        limit: PAGE,
        count: page.length,
        total_memories: found.length,
        next_offset: first + PAGE < found.length ? first + PAGE : null,
      },
      onTurn: (to) => setView({ query, show, offset: to }),
    }),
    opened &&
      mover &&
      h(SeatDialog, {
        workshop,
        plan,
        person: mover,
        round: opened.round,
        onClose: () => setOpened(null),
      }),
  );
}

/** @param {{ plan: Plan, rows: Row[], onOpen?: (cell: { id: string, round: number }) => void }} props */
function Table({ plan, rows, onOpen }) {
  const rounds = [...new Set(plan.sessions.flatMap(({ round }) => round ?? []))].sort(
    (a, b) => a - b,
  );
  const hasGroups = plan.people?.some(({ group }) => group !== rows[0].person.group);
  const pins = pinsOf(plan.inputs);

  /** @param {Row} row @param {number} round */
  function cell({ person, seats }, round) {
    const session = seats.get(round);
    const label = { "data-round": t.full.round(round) };
    if (!session) return h("td", label, "–");
    const rank = person.ranks[session.activity];
    const isPinned = pins.get(session.id)?.people?.includes(person.id);
    const content = [
      h("span", {}, session.title),
      " ",
      isPinned && [h(Icon, { name: "lock" }), h("span", { class: "unseen" }, t.people.pinned, " ")],
      Object.keys(person.ranks).length > 0 &&
        h("span", { class: `chip ${rankTone(rank)}` }, rankName(rank)),
    ];
    const button = { type: /** @type {const} */ ("button"), class: "seat" };
    return h(
      "td",
      label,
      onOpen
        ? h("button", { ...button, onClick: () => onOpen({ id: person.id, round }) }, content)
        : h("span", { class: "seat" }, content),
    );
  }

  const table = h(
    "table",
    { class: "by-round", style: { "--columns": rounds.length + 1 } },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        [t.fields.name, ...rounds.map(t.full.round)].map((name) => h("th", { scope: "col" }, name)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((row) =>
        h(
          "tr",
          { key: row.person.id, "data-person": row.person.id },
          h(
            "th",
            { scope: "row" },
            row.person.name,
            hasGroups && [" ", h("span", { class: "muted" }, row.person.group)],
          ),
          rounds.map((round) => cell(row, round)),
        ),
      ),
    ),
  );
  return h("div", { class: "rounds", tabIndex: onOpen ? undefined : 0 }, table);
}

/** @param {Plan} plan @returns {Row[]} */
function rowsOf({ people = [], sessions }) {
  const known = byId(sessions);
  const hasGroups = people.some(({ group }) => group !== people[0].group);
  return people.map((person) => {
    const seats = byRound(person, known);
    const titles = [...seats.values()].map(({ title }) => title);
    const words = wordsOf([person.name, hasGroups ? person.group : "", ...titles].join(" "));
    return { person, seats, words };
  });
}

/** Rank 0 is an activity that they did not list. @param {Row} row @param {number} rank */
function hasRank({ person: { ranks }, seats }, rank) {
  const got = [...seats.values()].map(({ activity }) => ranks[activity] ?? 0);
  return Object.keys(ranks).length > 0 && got.includes(rank);
}
