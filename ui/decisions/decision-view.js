// "Why this plan?": whether a decision still stands, and what was known when it was made.

import { formatInstant, formatList, language, t } from "../app/i18n.js";
import { BackLink, Button, ButtonLink } from "../common/buttons.js";
import { saveFile } from "../common/download.js";
import { CannotShow } from "../common/failures.js";
import { announce } from "../common/focus.js";
import { useLoad } from "../common/hooks.js";
import { Icon } from "../common/icon.js";
import { Chip, Figures } from "../common/layout.js";
import { classes, h } from "../common/preact.js";
import { may } from "../mcp/access.js";
import { call } from "../mcp/connection.js";
import { readable } from "../memories/changes.js";
import { STANDING_TONES, titleOf } from "../memories/marks.js";
import { readMemory } from "../memories/memories.js";
import { ChangesSince, FactsAsTheyStood, OptionsPassedOver } from "./account.js";
import { lineageOfDecision } from "./lineage.js";
import { Picture } from "./picture.js";

/** @import { Explained } from "./types.js" */

const MAX_COMPARED = 20;

/** @param {{ name: string }} props The decision's id. */
export function DecisionView({ name }) {
  const { value, error } = useLoad(() => readDecision(name), [name]);
  if (!value) return error && h(CannotShow, { error });
  const { explained } = value;
  return [
    h(BackLink, { to: "/decisions" }, t.tabs.decisions),
    h(Heading, explained),
    h(Verdict, explained),
    h(Signature, explained),
    h(ChangesSince, value),
    h(Picture, { lineage: lineageOfDecision(explained) }),
    h(OptionsPassedOver, explained),
    h(FactsAsTheyStood, explained),
  ];
}

/** @param {string} decision_id */
async function readDecision(decision_id) {
  /** @type {Explained} */
  const explained = await call("explain", { decision_id, language });
  const changed = explained.changes.filter(({ change }) => change === "corrected");
  const [basis, corrected] = await Promise.all([
    Promise.all(explained.basis.map((fact) => readable(fact.memory_id, fact))),
    Promise.all(changed.slice(0, MAX_COMPARED).map(({ memory_id }) => readMemory({ memory_id }))),
  ]);
  return { explained: { ...explained, basis }, corrected };
}

/** @param {Explained} props */
function Heading({ kind, action, release, decision_id }) {
  return h(
    "div",
    {},
    h("h1", { id: "title" }, t.decisions.why[kind]),
    h(
      "p",
      { class: "details" },
      h("strong", {}, titleOf({ title: action })),
      release && h(Chip, {}, t.full.released(release)),
      h("code", {}, decision_id),
    ),
  );
}

/** @param {Explained} props */
function Verdict({ standing, summary, reasons, memory_id, superseded_by }) {
  const icon = h(Icon, { name: standing === "current" ? "check" : "alert" });
  const { openWorkshop, next } = t.decisions;
  return h(
    "div",
    { id: "verdict", class: classes("note stack", STANDING_TONES[standing]) },
    h(
      "div",
      {},
      h("p", { class: "headline" }, icon, summary),
      reasons.map((reason) => h("p", {}, reason)),
    ),
    h(
      "p",
      { class: "actions" },
      memory_id && h(ButtonLink, { id: "open-plan", to: `/workshops/${memory_id}` }, openWorkshop),
      superseded_by &&
        h(ButtonLink, { id: "next-release", to: `/decisions/${superseded_by}` }, next),
    ),
  );
}

/** The server names people only where they sign in. @param {string} actor */
const whoIs = (actor) => t.decisions.actors[actor] ?? actor;

/** Who decided and when, and the proof of it. @param {Explained} props */
function Signature({ decision_id, decided_by, approved_by, decided_at, rules, ...choice }) {
  const { strategy_label, chosen_in } = choice;
  const words = t.decisions;
  /** @type {[string, string | null][]} */
  const rows = [
    [words.when, formatInstant(decided_at)],
    [words.who, whoIs(decided_by)],
    [t.team.approver, approved_by && whoIs(approved_by)],
    [words.chosen, strategy_label],
    [words.chosenIn, strategy_label && words.places[chosen_in ?? "none"]],
  ];
  const passed = rules?.names ?? [];
  return h(
    "div",
    { class: "card stack" },
    h(Figures, { id: "record", class: "figures in-words", rows: rows.filter(([, text]) => text) }),
    passed.length > 0 && h("p", { id: "rules" }, t.labelled(t.rules.passed, formatList(passed))),
    h(Proof, { decision_id, isWhole: false }),
    may.write() && h(Proof, { decision_id, isWhole: true }),
  );
}

/** @param {{ decision_id: string, isWhole: boolean }} props The whole one has people's details. */
function Proof({ decision_id, isWhole }) {
  async function download() {
    const args = { decision_id, language, format: "html", include_personal: isWhole };
    const proof = await call("explain", args);
    saveFile(proof);
    announce(t.plan.saved(proof.filename));
  }
  const words = t.decisions;
  const look = isWhole ? { id: "whole-proof" } : { id: "proof", class: "primary" };
  return h(
    "div",
    { class: "actions" },
    h(
      Button,
      { ...look, icon: "download", onClick: download },
      isWhole ? words.wholeProof : words.proof,
    ),
    h("p", { class: "muted" }, isWhole ? words.aboutWholeProof : words.aboutProof),
  );
}
