// @ts-nocheck
// "Why this plan?": whether a decision still stands, and what was known when it was made.

import { announce, h, render, saveFile } from "../common/dom.js";
import { formatInstant, formatList, language, t } from "../app/i18n.js";
import { may } from "../mcp/access.js";
import { call } from "../mcp/connection.js";
import { backLink, button, buttonLink, chip, figures, section } from "../common/controls.js";
import {
  changesSince,
  factsAsTheyStood,
  optionsPassedOver,
  whoIs,
} from "./account.js";
import { lineageOfDecision } from "./lineage.js";
import { picture } from "./picture.js";
import { icon } from "../common/icons.js";
import { STANDING_TONES, titleOf } from "../memories/marks.js";
import { readable } from "../memories/versions.js";

const MAX_COMPARED = 20;

export function decisionView(element, decision_id) {
  let latest = 0;

  async function refresh() {
    const turn = ++latest;
    const explained = await call("explain", { decision_id, language });
    explained.basis = await Promise.all(explained.basis.map((f) => readable(f.memory_id, f)));
    const current = await currentVersions(explained.changes);
    if (turn !== latest) return;
    render(
      element,
      backLink("/decisions", t.tabs.decisions),
      heading(explained),
      verdict(explained),
      record(explained, downloadProof),
      changesSince(explained, current),
      section("lineage", t.decisions.lineage, picture(lineageOfDecision(explained))),
      optionsPassedOver(explained),
      factsAsTheyStood(explained),
    );
  }

  async function downloadProof(include_personal) {
    const proof = await call("explain", { decision_id, language, format: "html", include_personal });
    saveFile(proof);
    announce(t.plan.saved(proof.filename));
  }

  return { refresh };
}

async function currentVersions(changes) {
  const corrected = changes.filter(({ change }) => change === "corrected").slice(0, MAX_COMPARED);
  const versions = corrected.map(({ memory_id }) => call("get_memory", { memory_id }));
  return new Map((await Promise.all(versions)).map((each) => [each.memory_id, each]));
}

function heading({ kind, action, release, decision_id }) {
  return h(
    "div",
    {},
    h("h1", { id: "title" }, t.decisions.why[kind]),
    h(
      "p",
      { class: "details" },
      h("strong", {}, titleOf({ title: action })),
      release && chip(t.full.released(release)),
      h("code", {}, decision_id),
    ),
  );
}

function verdict({ standing, summary, reasons, memory_id, superseded_by }) {
  return h(
    "div",
    { id: "verdict", class: `note stack ${STANDING_TONES[standing]}` },
    h(
      "div",
      {},
      h("p", { class: "headline" }, icon(standing === "current" ? "check" : "alert"), summary),
      reasons.map((reason) => h("p", {}, reason)),
    ),
    h(
      "p",
      { class: "actions" },
      memory_id && buttonLink("open-plan", `/workshops/${memory_id}`, t.decisions.openWorkshop),
      superseded_by && buttonLink("next-release", `/decisions/${superseded_by}`, t.decisions.next),
    ),
  );
}

function record({ decided_by, approved_by, decided_at, strategy_label, rules }, downloadProof) {
  const words = t.decisions;
  const rows = [
    [words.when, formatInstant(decided_at)],
    [words.who, whoIs(decided_by)],
    approved_by && [t.team.approver, whoIs(approved_by)],
    strategy_label && [words.chosen, strategy_label],
  ];
  return h(
    "div",
    { class: "card stack" },
    figures(rows.filter(Boolean), { id: "record", class: "figures in-words" }),
    rules?.names.length > 0 &&
      h("p", { id: "rules" }, t.labelled(t.rules.passed, formatList(rules.names))),
    h(
      "div",
      { class: "actions" },
      button([icon("download"), words.proof], () => downloadProof(false), {
        id: "proof",
        class: "primary",
      }),
      h("p", { class: "muted" }, words.aboutProof),
    ),
    may.write() &&
      h(
        "div",
        { class: "actions" },
        button([icon("download"), words.wholeProof], () => downloadProof(true), {
          id: "whole-proof",
        }),
        h("p", { class: "muted" }, words.aboutWholeProof),
      ),
  );
}
