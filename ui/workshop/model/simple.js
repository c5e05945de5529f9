// @ts-nocheck
// A simple workshop. Its choice stays open beside the plan, and the tab keeps the obsolete plan.

import { forThisTab } from "../../common/kept.js";
import { isOver, isOvertaken, isReleased, prepare, staleError, stands } from "./release.js";
import { Workshop } from "./workshop.js";

export class SimpleWorkshop extends Workshop {
  /** The server's preview of the current version. */
  plan = null;
  /** The last ready plan of an earlier version. */
  obsolete = null;

  constructor(id) {
    super(id);
    const key = `workshop:${id}`;
    Object.assign(this, forThisTab.get(key));
    this.changed.listen(() => forThisTab.set(key, { plan: this.plan, obsolete: this.obsolete }));
  }

  async replan() {
    if (this.memory.status === "erased") return this.#dropPlans();
    if (this.plan && this.plan.brief.entry_hash !== this.memory.entry_hash) {
      if (this.plan.status === "ready") this.obsolete = this.plan;
      [this.plan, this.file, this.refusal, this.overtaken] = [null, null, null, false];
    }
    const shown = this.plan;
    const plan = await prepare(this.id, this.memory.version, chosenIn(shown));
    await (isOvertaken(shown, plan) ? this.#reopen(true) : this.#show(plan));
  }

  withoutPlan(error) {
    if (error.code === "Revoked") this.#dropPlans();
  }

  async applyChoice(strategy, shown) {
    const chosen = await prepare(this.id, shown.brief.version, strategy);
    [this.plan, this.file, this.overtaken] = [chosen, null, false];
    if (this.refusal?.details.released) this.refusal = null;
    // The choice was made without knowing of that release, so it is shown first.
    if (isOvertaken({ ...chosen, release: shown.release }, chosen)) await this.#reopen(true);
  }

  /** Prepares the same version and choice: the same plan, unless the release has changed. */
  async prepareTheSame(shown) {
    const plan = await prepare(this.id, shown.brief.version, chosenIn(shown));
    if (plan.release?.decision_id !== shown.release?.decision_id) throw staleError(shown, plan);
    return plan;
  }

  async afterRefusal(error) {
    await this.catchUp();
    if (error.code !== "Revoked") this.refusal = error;
  }

  afterDownload() {
    if (this.refusal?.details.released) this.refusal = null;
    return this.#reopen(false);
  }

  /** Forgets this tab's choice, and shows the workshop as a new tab would. */
  async #reopen(overtaken) {
    await this.#show(await prepare(this.id, this.memory.version));
    this.overtaken = overtaken;
    if (overtaken) this.file = null;
  }

  /** Shows a preview. If it asks for a choice that a standing release has made, takes that one. */
  async #show(plan) {
    const isDecided = plan.status === "needs_decision" && stands(plan.release);
    const strategy = isDecided && chosenIn(plan, plan.release.strategy);
    this.plan = strategy ? await prepare(this.id, plan.brief.version, strategy) : plan;
    const old = this.obsolete;
    const isTheSame = old && isReleased(old) && old.release.release === plan.release?.release;
    if (isOver(this.plan) || (isTheSame && isReleased(this.plan))) this.obsolete = null;
  }

  /** Drops every plan, even the obsolete one: they rest on something revoked or erased. */
  #dropPlans() {
    this.plan = this.obsolete = this.file = null;
  }
}

function chosenIn(plan, strategy = plan?.strategy) {
  return plan?.options.find((option) => option.strategy === strategy)?.strategy;
}
