// One workshop as this tab knows it. Its view and the assistant share it, so they never disagree.

import { saveFile } from "../dom.js";
import { forThisTab } from "../kept.js";
import { call, checkStore } from "../mcp/connection.js";
import { signal } from "../signal.js";
import { fileOf, isOver, isOvertaken, isReleased, prepare, stale, stands } from "./release.js";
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
  /** The last ready plan of an earlier version. */
  obsolete = null;
  /** Why the last export was refused. */
  refusal = null;
  /** True once someone else's release has taken the place of the plan that was on screen. */
  overtaken = false;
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
      const chosen = await prepare(this.id, plan.brief.version, strategy);
      [this.plan, this.file, this.overtaken] = [chosen, null, false];
      if (this.refusal?.details.released) this.refusal = null;
      // The choice was made without knowing of that release, so it is shown first.
      if (isOvertaken({ ...chosen, release: plan.release }, chosen)) await this.#reopen(true);
    });
  }

  /** Export the plan that the person was looking at, never one that has replaced it since. */
  download(plan = this.plan, wanted = {}) {
    return this.#inTurn(async () => {
      const again = () => this.#prepareAgain(plan);
      const file = await fileOf(plan, wanted, again).catch(async (error) => {
        if (error.code === "Revoked") await this.#catchUp();
        if (error.code === "VersionConflict") {
          await this.#catchUp();
          this.refusal = error;
        }
        throw error;
      });
      saveFile(file);
      this.file = file;
      if (this.refusal?.details.released) this.refusal = null;
      // The file is saved, whatever happens to the next request.
      await this.#reopen(false).catch(() => {});
      checkStore();
      return file;
    });
  }

  /** The same version and choice give the same plan, which may only follow the same release. */
  async #prepareAgain(shown) {
    const plan = await prepare(this.id, shown.brief.version, chosenIn(shown));
    if (plan.release?.decision_id !== shown.release?.decision_id) throw stale(shown, plan);
    return plan;
  }

  async #catchUp() {
    this.memory = await call("get_memory", { memory_id: this.id });
    if (this.memory.status === "erased") return this.#dropPlans();
    if (this.plan && this.plan.brief.entry_hash !== this.memory.entry_hash) {
      if (this.plan.status === "ready") this.obsolete = this.plan;
      [this.plan, this.file, this.refusal, this.overtaken] = [null, null, null, false];
    }
    try {
      const shown = this.plan;
      const plan = await prepare(this.id, this.memory.version, chosenIn(shown));
      await (isOvertaken(shown, plan) ? this.#reopen(true) : this.#show(plan));
      this.problem = null;
    } catch (error) {
      if (error.code === "VersionConflict") return this.#catchUp();
      if (!["InvalidInput", "Revoked"].includes(error.code)) throw error;
      if (error.code === "Revoked") this.#dropPlans();
      this.problem = error;
    }
  }

  /** Forget this tab's choice, and show the workshop as a new tab would. */
  async #reopen(overtaken) {
    await this.#show(await prepare(this.id, this.memory.version));
    this.overtaken = overtaken;
    if (overtaken) this.file = null;
  }

  /** A release that stands has made the choice that a preview would ask for. */
  async #show(plan) {
    const isDecided = plan.status === "needs_decision" && stands(plan.release);
    const strategy = isDecided && chosenIn(plan, plan.release.strategy);
    this.plan = strategy ? await prepare(this.id, plan.brief.version, strategy) : plan;
    const old = this.obsolete;
    const isTheSame = old && isReleased(old) && old.release.release === plan.release?.release;
    if (isOver(this.plan) || (isTheSame && isReleased(this.plan))) this.obsolete = null;
  }

  /** What rests on something revoked or erased is not kept in sight, even as obsolete. */
  #dropPlans() {
    this.plan = this.obsolete = this.file = null;
  }
}

function chosenIn(plan, strategy = plan?.strategy) {
  return plan?.options.find((option) => option.strategy === strategy)?.strategy;
}
