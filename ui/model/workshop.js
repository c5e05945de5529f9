// One workshop as this tab knows it. Its view and the assistant share it, so they never disagree.

import { saveFile } from "../dom.js";
import { language } from "../i18n.js";
import { forThisTab } from "../kept.js";
import { applied, call, checkStore } from "../mcp/connection.js";
import { signal } from "../signal.js";
import { takingTurns } from "./turns.js";

const opened = new Map();

export function workshopOf(id) {
  if (!opened.has(id)) opened.set(id, new Workshop(id));
  return opened.get(id);
}

class Workshop {
  changed = signal();
  /** The brief's current version. */
  memory = null;
  /** The server's preview of that version, or why there is none. */
  plan = null;
  problem = null;
  /** The last ready plan of an earlier version, and the server's answer to exporting it. */
  obsolete = null;
  refusal = null;
  /** The export of `plan`, once it has been downloaded. */
  file = null;
  /** Whom the next file is for, if not everyone. */
  audience;

  #inTurn = takingTurns(() => {
    forThisTab.set(`workshop:${this.id}`, { plan: this.plan, obsolete: this.obsolete });
    this.changed.emit();
  });

  constructor(id) {
    this.id = id;
    Object.assign(this, forThisTab.get(`workshop:${id}`));
  }

  refresh() {
    return this.#inTurn(() => this.#catchUp());
  }

  /** Like `download`, it acts on the plan that the person was shown. */
  choose(strategy, plan = this.plan) {
    return this.#inTurn(async () => {
      this.plan = await this.#prepare(plan.brief.version, strategy);
      this.file = null;
    });
  }

  /** Export the plan that the person was looking at, never one that has replaced it since. */
  download(plan = this.plan, wanted = {}) {
    return this.#inTurn(async () => {
      const file = await this.#export(plan, wanted).catch(async (error) => {
        if (error.code === "Revoked") await this.#catchUp();
        if (error.code === "VersionConflict") {
          await this.#catchUp();
          this.refusal = error;
        }
        throw error;
      });
      saveFile(file);
      this.file = file;
      this.plan = await this.#prepare(plan.brief.version, chosenIn(plan)).catch(() => this.plan);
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
      // The receipt died with its session. The same version and choice give the same plan.
      return exportPlan(await this.#prepare(plan.brief.version, chosenIn(plan)));
    }
  }

  async #catchUp() {
    this.memory = await call("get_memory", { memory_id: this.id });
    if (this.memory.status === "erased") return this.#dropPlans();
    if (this.plan && this.plan.brief.entry_hash !== this.memory.entry_hash) {
      if (this.plan.status === "ready") [this.obsolete, this.refusal] = [this.plan, null];
      this.plan = this.file = null;
    }
    try {
      this.plan = await this.#prepare(this.memory.version, chosenIn(this.plan));
      this.problem = null;
    } catch (error) {
      if (error.code === "VersionConflict") return this.#catchUp();
      if (!["InvalidInput", "Revoked"].includes(error.code)) throw error;
      if (error.code === "Revoked") this.#dropPlans();
      this.problem = error;
    }
  }

  /** What rests on something revoked or erased is not kept in sight, even as obsolete. */
  #dropPlans() {
    this.plan = this.obsolete = this.file = null;
  }

  #prepare(version, strategy) {
    const args = { memory_id: this.id, expected_version: version, strategy, language };
    return call("prepare_workshop", args);
  }
}

function chosenIn(plan) {
  return plan?.options.find((option) => option.strategy === plan.strategy)?.strategy;
}
