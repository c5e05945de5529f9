// @ts-nocheck
// A full workshop. Its plan rests on linked memories too, and is searched for only when needed.

import { language } from "../../app/i18n.js";
import { call } from "../../mcp/connection.js";
import { same } from "../../briefs/changes/merge.js";
import { factsOf } from "../../briefs/facts.js";
import { finishedPlan, isOver, isOvertaken, prepare, staleError } from "./release.js";
import { Workshop } from "./workshop.js";

export class FullWorkshop extends Workshop {
  isFull = true;
  problemCodes = [...this.problemCodes, "LimitExceeded"];
  /** The brief's current version, with its links followed. */
  facts = null;
  /** The facts that the plan was made from: for a workshop that is over, the ones of its day. */
  planFacts = null;
  /** The server's answer before any choice. */
  preview = null;
  /** With a `problem`: the plan of a workshop that is over, which can still be reprinted. */
  finished = null;
  /** The plan of the option that was chosen. */
  chosen = null;

  #preparedFor = null;

  get plan() {
    return this.chosen ?? this.preview;
  }

  async catchUp() {
    // Any entry may matter, such as another workshop's booking; with none, a search is wasted.
    const state = `${(await call("stats", {}, { quiet: true })).entries} ${language}`;
    if (state === this.#preparedFor) return;
    await super.catchUp();
    this.#preparedFor = state;
  }

  async adopt(memory) {
    this.facts = await factsOf(memory);
    super.adopt(memory);
  }

  async replan() {
    const { chosen, preview: before, plan: shown } = this;
    const preview = await this.#prepare(this.memory.version);
    const holds = before && sameBasisAndRelease(before, preview);
    const again = holds && chosen && (await this.#prepare(this.memory.version, chosen.strategy));
    this.planFacts = isOver(preview) ? await this.#factsOf(preview.release) : this.facts;
    [this.preview, this.chosen] = [preview, again?.plan_id ? again : null];
    if (holds) return;
    this.file = this.refusal = null;
    this.overtaken = isOvertaken(shown, preview);
  }

  async withoutPlan() {
    this.finished = await finishedPlan(this.id);
    if (this.finished) this.planFacts = await this.#factsOf(this.finished.release);
    this.preview = this.chosen = null;
  }

  async applyChoice(strategy, shown) {
    const plan = await this.#prepareAgain(shown, strategy);
    if (plan.status !== "ready") return this.#searchAgain();
    [this.chosen, this.refusal, this.overtaken] = [plan, null, false];
  }

  async prepareTheSame(shown) {
    const strategy = shown.strategy === "single" ? undefined : shown.strategy;
    const plan = await this.#prepareAgain(shown, strategy);
    if (!plan.plan_id || !same(plan.sessions, shown.sessions)) throw staleError(shown, plan);
    return plan;
  }

  async afterRefusal(error) {
    this.chosen = null;
    await this.#searchAgain();
    this.refusal = error;
  }

  afterDownload() {
    return this.catchUp().finally(() => (this.refusal = null));
  }

  #searchAgain() {
    this.#preparedFor = null;
    return this.catchUp();
  }

  /** Throws if the basis has changed: a linked memory can, while the brief's version does not. */
  async #prepareAgain(shown, strategy) {
    const plan = await this.#prepare(shown.brief.version, strategy);
    if (!sameBasisAndRelease(plan, shown)) throw staleError(shown, plan);
    return plan;
  }

  /** Reads the facts of a release. What has been erased since is read as it is today. */
  async #factsOf({ versions }) {
    const memory = await call("get_memory", { memory_id: this.id, version: versions[this.id] });
    return factsOf(memory, versions);
  }

  #prepare(version, strategy) {
    this.working = true;
    this.changed.emit();
    return prepare(this.id, version, strategy);
  }
}

function sameBasisAndRelease(one, other) {
  return same(one.basis, other.basis) && one.release?.decision_id === other.release?.decision_id;
}
