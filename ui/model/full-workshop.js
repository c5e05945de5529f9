// One full workshop as this tab knows it. Its view and the assistant share it.

import { saveFile } from "../dom.js";
import { language } from "../i18n.js";
import { forThisTab } from "../kept.js";
import { McpError } from "../mcp/client.js";
import { applied, call, checkStore } from "../mcp/connection.js";
import { signal } from "../signal.js";
import { factsOf } from "./facts.js";
import { same } from "./merge.js";
import { takingTurns } from "./turns.js";

export class FullWorkshop {
  isFull = true;
  changed = signal();
  /** The brief's current version, with its links followed. */
  facts = null;
  /** The server's answer before any choice, or why there is none. */
  preview = null;
  problem = null;
  /** The plan of the option that was chosen. */
  chosen = null;
  /** Why the last export was refused, or the file that it gave. */
  refusal = null;
  file = null;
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

  /** The changes and notices of the release that stands, which the server gives only before it. */
  get sent() {
    const [sent, last] = [forThisTab.get(`sent:${this.id}`), this.plan?.last_release];
    return last?.current && sent?.decision_id === last.decision_id ? sent : null;
  }

  refresh() {
    return this.#inTurn(() => this.#catchUp());
  }

  /** Like `download`, it acts on the plan that the person was shown. */
  choose(strategy, shown = this.preview) {
    return this.#inTurn(async () => {
      const plan = await this.#prepareAgain(shown, strategy);
      if (plan.status !== "ready") return this.#catchUp({ evenIfUnchanged: true });
      [this.chosen, this.refusal] = [plan, null];
    });
  }

  /** `wanted` may have a `format` and an `audience`. */
  download(plan = this.plan, wanted = {}) {
    return this.#inTurn(async () => {
      const file = await this.#export(plan, wanted).catch(async (error) => {
        if (!isConflict(error)) throw error;
        this.chosen = null;
        await this.#catchUp({ evenIfUnchanged: true });
        throw (this.refusal = error);
      });
      saveFile(file);
      const { changes, notices } = plan;
      if (file.decision_id !== plan.last_release?.decision_id)
        forThisTab.set(`sent:${this.id}`, {
          decision_id: file.decision_id,
          changes,
          notices,
          language,
        });
      // The file is saved, whatever happens to the next request.
      await this.#catchUp().catch(() => {});
      [this.file, this.refusal] = [file, null];
      checkStore();
      return file;
    });
  }

  async #export(plan, wanted) {
    const exportPlan = ({ plan_id }) =>
      call("export_workshop", { plan_id, language, ...wanted }).then(applied);
    try {
      return await exportPlan(plan);
    } catch (error) {
      if (error.code !== "NotFound") throw error;
      // The receipt died with its session. Another will do only if it is for the same plan.
      const again = await this.#prepareAgain(
        plan,
        plan.strategy === "single" ? undefined : plan.strategy,
      );
      if (!again.plan_id || !same(again.sessions, plan.sessions)) throw stale();
      return exportPlan(again);
    }
  }

  async #catchUp({ evenIfUnchanged = false } = {}) {
    // Any entry may matter, such as another workshop's booking; with none, a search is wasted.
    const state = `${(await call("stats", {}, { quiet: true })).entries} ${language}`;
    if (state === this.#preparedFor && !evenIfUnchanged) return;
    this.facts = await factsOf(await call("get_memory", { memory_id: this.id }));
    const { chosen, preview: before } = this;
    try {
      const preview = await this.#prepare(this.memory.version);
      const holds = before && sameGround(before, preview);
      const again = holds && chosen && (await this.#prepare(this.memory.version, chosen.strategy));
      [this.preview, this.chosen, this.problem] = [preview, again?.plan_id ? again : null, null];
      if (!holds) this.file = this.refusal = null;
    } catch (error) {
      if (error.code === "VersionConflict") return this.#catchUp({ evenIfUnchanged });
      if (!["InvalidInput", "LimitExceeded", "Revoked"].includes(error.code)) throw error;
      [this.preview, this.chosen, this.problem] = [null, null, error];
    }
    this.#preparedFor = state;
  }

  /** A linked memory can change while the brief's own version does not. */
  async #prepareAgain(shown, strategy) {
    const plan = await this.#prepare(shown.brief.version, strategy);
    if (!sameGround(plan, shown)) throw stale();
    return plan;
  }

  #prepare(version, strategy) {
    this.working = true;
    this.changed.emit();
    const args = { memory_id: this.id, expected_version: version, strategy, language };
    return call("prepare_workshop", args);
  }
}

export function isConflict(error) {
  return ["VersionConflict", "BookingConflict", "Revoked"].includes(error.code);
}

function sameGround(one, other) {
  return same(one.basis, other.basis) && same(one.last_release, other.last_release);
}

function stale() {
  return new McpError({ code: "VersionConflict", conflicts: [] });
}
