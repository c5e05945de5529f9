// One full workshop as this tab knows it. Its view and the assistant share it.

import { saveFile } from "../dom.js";
import { language } from "../i18n.js";
import { call, checkStore } from "../mcp/connection.js";
import { signal } from "../signal.js";
import { factsOf } from "./facts.js";
import { same } from "./merge.js";
import { fileOf, finishedPlan, isOver, isOvertaken, prepare, stale } from "./release.js";
import { takingTurns } from "./turns.js";

export class FullWorkshop {
  isFull = true;
  changed = signal();
  /** The brief's current version, with its links followed. */
  facts = null;
  /** Those that the plan was made from: for a workshop that is over, the ones of its day. */
  planFacts = null;
  /** The server's answer before any choice, or why there is none. */
  preview = null;
  problem = null;
  /** With a `problem`: the plan of a workshop that is over, which can still be reprinted. */
  finished = null;
  /** The plan of the option that was chosen. */
  chosen = null;
  /** Why the last export was refused, or the file that it gave. */
  refusal = null;
  file = null;
  /** True once someone else's release has taken the place of the plan that was on screen. */
  overtaken = false;
  /** Whom the next file is for, if not everyone. */
  audience;
  /** True while the server is searching. */
  working = false;

  #inTurn = takingTurns(() => {
    this.working = false;
    this.changed.emit();
  });
  #preparedFor = null;

  constructor(id) {
    this.id = id;
  }

  get memory() {
    return this.facts?.memory;
  }

  get plan() {
    return this.chosen ?? this.preview;
  }

  refresh() {
    return this.#inTurn(() => this.#catchUp());
  }

  /** Like `download`, it acts on the plan that the person was shown. */
  choose(strategy, shown = this.preview) {
    return this.#inTurn(async () => {
      const plan = await this.#prepareAgain(shown, strategy);
      if (plan.status !== "ready") return this.#catchUp({ evenIfUnchanged: true });
      [this.chosen, this.refusal, this.overtaken] = [plan, null, false];
    });
  }

  /** `wanted` may have a `format` and an `audience`. */
  download(plan = this.plan, wanted = {}) {
    return this.#inTurn(async () => {
      const again = () => this.#prepareTheSame(plan);
      const file = await fileOf(plan, wanted, again).catch(async (error) => {
        if (!isConflict(error)) throw error;
        this.chosen = null;
        await this.#catchUp({ evenIfUnchanged: true });
        throw (this.refusal = error);
      });
      saveFile(file);
      // The file is saved, whatever happens to the next request.
      await this.#catchUp().catch(() => {});
      [this.file, this.refusal, this.overtaken] = [file, null, false];
      checkStore();
      return file;
    });
  }

  async #catchUp({ evenIfUnchanged = false } = {}) {
    // Any entry may matter, such as another workshop's booking; with none, a search is wasted.
    const state = `${(await call("stats", {}, { quiet: true })).entries} ${language}`;
    if (state === this.#preparedFor && !evenIfUnchanged) return;
    this.facts = await factsOf(await call("get_memory", { memory_id: this.id }));
    const { chosen, preview: before, plan: shown } = this;
    try {
      const preview = await this.#prepare(this.memory.version);
      const holds = before && sameGround(before, preview);
      const again = holds && chosen && (await this.#prepare(this.memory.version, chosen.strategy));
      this.planFacts = isOver(preview) ? await this.#factsOf(preview.release) : this.facts;
      [this.preview, this.chosen, this.problem] = [preview, again?.plan_id ? again : null, null];
      if (!holds) {
        this.file = this.refusal = null;
        this.overtaken = isOvertaken(shown, preview);
      }
    } catch (error) {
      if (error.code === "VersionConflict") return this.#catchUp({ evenIfUnchanged });
      if (!["InvalidInput", "LimitExceeded", "Revoked"].includes(error.code)) throw error;
      this.finished = await finishedPlan(this.id);
      if (this.finished) this.planFacts = await this.#factsOf(this.finished.release);
      [this.preview, this.chosen, this.problem] = [null, null, error];
    }
    this.#preparedFor = state;
  }

  /** A linked memory can change while the brief's own version does not. */
  async #prepareAgain(shown, strategy) {
    const plan = await this.#prepare(shown.brief.version, strategy);
    if (!sameGround(plan, shown)) throw stale(shown, plan);
    return plan;
  }

  async #prepareTheSame(shown) {
    const strategy = shown.strategy === "single" ? undefined : shown.strategy;
    const plan = await this.#prepareAgain(shown, strategy);
    if (!plan.plan_id || !same(plan.sessions, shown.sessions)) throw stale(shown, plan);
    return plan;
  }

  /** What has been erased since is read as it is today. */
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

export function isConflict(error) {
  return ["VersionConflict", "BookingConflict", "Revoked"].includes(error.code);
}

function sameGround(one, other) {
  return same(one.basis, other.basis) && one.release?.decision_id === other.release?.decision_id;
}
