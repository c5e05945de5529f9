// One workshop as this tab knows it. Its view and the assistant share it, so they never disagree.

import { language } from "../../app/i18n.js";
import { same } from "../../briefs/changes/merge.js";
import { factsOf, patchMemory } from "../../briefs/facts.js";
import { FULL_SCHEMA, structureIn } from "../../briefs/structured.js";
import { saveFile } from "../../common/download.js";
import { forThisTab } from "../../common/kept.js";
import { serialQueue } from "../../common/queue.js";
import { signal } from "../../common/signal.js";
import { call, checkStore } from "../../mcp/connection.js";
import { pageSource, restore } from "../../memories/memories.js";
import { footingOf } from "./footing.js";
import { History } from "./history.js";
import {
  fileOf,
  finishedPlan,
  isOver,
  isOvertaken,
  isReleased,
  prepare,
  staleError,
  stands,
} from "./release.js";
import { Trial } from "./trial.js";

/** @import { Failure } from "../../common/errors.js" */
/** @import { Facts, Memory, Plan, Session, Wanted } from "./types.js" */

/** These say that the brief has no plan. */
const PROBLEMS = ["InvalidInput", "LimitExceeded", "Revoked"];

export class Workshop {
  changed = signal();
  /** @type {Memory | null} The brief's current version. */
  memory = null;
  /** @type {Facts | null} That version with its links followed, if it is a full brief. */
  facts = null;
  /** @type {Facts | null} The plan's: for a workshop that is over, the facts of its day. */
  planFacts = null;
  /** @type {Plan | null} The server's answer before any choice. */
  preview = null;
  /** @type {Plan | null} The plan of the option that was chosen. */
  chosen = null;
  /** @type {Plan | null} A simple brief's last ready plan of an earlier version. */
  obsolete = null;
  /** @type {Failure | null} Why the brief has no plan. */
  problem = null;
  /** @type {Plan | null} With a `problem`: the plan of a workshop that is over, to reprint. */
  finished = null;
  /** @type {Failure | null} Why the last export was refused. */
  refusal = null;
  /** @type {Record<string, any> | null} What the last export gave. */
  file = null;
  /** True once someone else's release has taken the place of the plan that was on screen. */
  overtaken = false;
  /** True while the server is searching. */
  working = false;
  /** @type {Trial | null} The edit that is being tried, and is not saved. */
  trial = null;

  /** @type {string | null} */
  #footing = null;
  #history;
  #enqueue = serialQueue(() => {
    this.working = false;
    this.changed.emit();
  });

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.#history = new History(id);
    // A simple plan is small and names nobody, so the tab keeps it over a reload.
    const key = `workshop:${id}`;
    Object.assign(this, forThisTab.get(key));
    this.changed.listen(() => {
      const { preview, chosen, obsolete } = this;
      forThisTab.set(key, this.isFull ? null : { preview, chosen, obsolete });
    });
  }

  get isFull() {
    return Boolean(this.facts);
  }

  /** The plan on screen. */
  get plan() {
    return this.chosen ?? this.preview;
  }

  /** The brief, and the resources and roster that it links. */
  get memories() {
    const parts = [...(this.facts?.resources ?? []), this.facts?.roster];
    return [this.memory ?? [], ...parts.map((part) => part?.linked ?? [])].flat();
  }

  get canUndo() {
    return Boolean(this.#history.next("undo", this.memories));
  }

  get canRedo() {
    return Boolean(this.#history.next("redo", this.memories));
  }

  /** Reads the current version, and plans it if anything that bears on it has changed. */
  refresh() {
    return this.#enqueue(() => this.#catchUp());
  }

  /** Chooses among the options of the preview that the person was shown. @param {string} strategy */
  choose(strategy, shown = /** @type {Plan} */ (this.preview)) {
    return this.#enqueue(async () => {
      const plan = await this.#prepare(shown.brief.version, strategy);
      if (!same(plan.basis, shown.basis)) throw staleError(shown, plan);
      // The choice was made without knowing of that release, so it is shown first.
      if (!sameRelease(plan, shown)) {
        await this.#planAfresh();
        this.overtaken = true;
      } else if (plan.status === "ready") {
        Object.assign(this, { chosen: plan, file: null, refusal: null, overtaken: false });
      } else await this.#planAfresh();
    });
  }

  /**
   * The plan as it would be after a patch of the brief, or of a memory that it links.
   * @param {object} patch
   * @param {{ memory_id?: string, also?: object, strategy?: string }} [options] `also` is a second
   *   patch, of the brief.
   * @returns {Promise<Plan>}
   */
  whatIf(patch, { memory_id = this.id, also, strategy } = {}) {
    return call("prepare_workshop", {
      memory_id: this.id,
      expected_version: this.memory?.version,
      what_if: [{ memory_id, patch }, ...(also ? [{ memory_id: this.id, patch: also }] : [])],
      strategy,
      language,
      with_people: this.isFull || undefined,
    });
  }

  /** Shows what an edit would do, for the person to save or discard. @param {import("./trial.js").Edit} edit */
  tryOut(edit) {
    this.trial = new Trial(this, edit);
    this.trial.start();
  }

  endTrial() {
    this.trial = null;
    this.changed.emit();
  }

  /** Who is in a session of the plan on screen. @param {Session} session @returns {Promise<string[]>} */
  async namesIn({ id, round, group_name, participants }) {
    const { people = [], brief, strategy } = /** @type {Plan} */ (this.plan);
    const listed = people.filter(({ group, choice_sessions }) =>
      round ? choice_sessions.includes(id) : !group_name || group === group_name,
    );
    if (listed.length === participants) return listed.map(({ name }) => name);
    // Only the server knows who is in each part of a session that was split.
    const { sessions } = await call("prepare_workshop", {
      memory_id: this.id,
      expected_version: brief.version,
      strategy: strategy === "single" ? undefined : strategy,
      audience: `session:${id}`,
    });
    return sessions.find((/** @type {Session} */ each) => each.id === id)?.names ?? [];
  }

  /**
   * Saves a patch, and plans the result. It can be undone.
   * @param {object} patch
   * @param {object} [options]
   * @param {Memory | null} [options.from] The version of the brief, or of a memory that it links,
   *   that the patch was made for. The server refuses it if that has moved.
   * @param {string[]} [options.sources]
   * @param {string} [options.strategy] The option to take, if the result needs a decision.
   */
  async edit(patch, { from = this.memory, sources = [pageSource()], strategy } = {}) {
    const left = this.#stepBackTo(/** @type {Memory} */ (from));
    const reply = await patchMemory(from, patch, sources);
    if (reply.version > left.version) this.#history.edited(left, reply.version);
    await this.#replan(strategy);
    return reply;
  }

  /** Takes back this tab's last `edit`, as a new version. False if there is none to take back. */
  undo(source = pageSource()) {
    return this.#step("undo", source);
  }

  redo(source = pageSource()) {
    return this.#step("redo", source);
  }

  /** @param {import("./history.js").Direction} direction @param {string} source */
  async #step(direction, source) {
    const step = this.#history.next(direction, this.memories);
    const current = this.memories.find(({ memory_id }) => memory_id === step?.memory_id);
    if (!step || !current) return false;
    const left = this.#stepBackTo(current);
    const { version } = await restore(current, step.version, source);
    this.#history.stepped(direction, left, version);
    await this.#replan(step.strategy);
    return true;
  }

  /** @param {Memory} memory */
  #stepBackTo({ memory_id, version }) {
    return { memory_id, version, strategy: this.chosen?.strategy };
  }

  /** @param {string} [strategy] */
  async #replan(strategy) {
    await this.refresh();
    if (strategy && this.preview?.status === "needs_decision") await this.choose(strategy);
  }

  /**
   * Exports the plan that the person was shown, never one that has replaced it since.
   * @param {Wanted} [wanted]
   */
  download(plan = /** @type {Plan} */ (this.plan), wanted = {}) {
    return this.#export(plan, wanted, true);
  }

  /** Like `download`, and saves no file. */
  release(plan = /** @type {Plan} */ (this.plan)) {
    return this.#export(plan, {}, false);
  }

  /** @param {Plan} plan @param {Wanted} wanted @param {boolean} saves */
  #export(plan, wanted, saves) {
    return this.#enqueue(async () => {
      const file = await fileOf(plan, wanted, () => this.#renew(plan)).catch(async (error) => {
        if (isConflict(error)) await this.#showRefusal(error, plan);
        throw error;
      });
      if (saves) saveFile(file);
      // The plan is released, whatever happens to the next request.
      await this.#catchUp().catch(() => {});
      Object.assign(this, { file: saves ? file : null, refusal: null, overtaken: false });
      checkStore();
      return file;
    });
  }

  /** Like the other private steps, it runs inside the queue. @returns {Promise<void>} */
  async #catchUp() {
    const memory = await call("get_memory", { memory_id: this.id });
    const facts = structureIn(memory)?.schema === FULL_SCHEMA ? await factsOf(memory) : null;
    const footing = await footingOf(memory, facts);
    if (footing === this.#footing) return;
    if (Boolean(facts) !== this.isFull) this.preview = this.chosen = this.obsolete = null;
    // A search may be long, and the heading need not wait for it.
    if (facts) Object.assign(this, { memory, facts });
    try {
      Object.assign(this, await this.#withPlan(memory, facts), { problem: null });
    } catch (error) {
      if (error.code === "VersionConflict") return this.#catchUp();
      if (!PROBLEMS.includes(error.code) && memory.status !== "erased") throw error;
      Object.assign(this, await this.#withoutPlan(memory, error), { problem: error });
    }
    Object.assign(this, { memory, facts });
    this.#footing = footing;
  }

  /**
   * The state that goes with a version, in which the person's choice stays if it still holds.
   * @param {Memory} memory
   * @param {Facts | null} facts
   */
  async #withPlan(memory, facts) {
    const preview = await this.#prepare(memory.version);
    const { release } = preview;
    const before = this.preview;
    const holds = before && same(before.basis, preview.basis) && sameRelease(before, preview);
    const isDecided = preview.status === "needs_decision" && stands(release);
    const strategy = (holds && this.chosen?.strategy) || (isDecided && release?.strategy);
    const again = strategy ? await this.#prepare(memory.version, strategy) : null;
    const chosen = again?.status === "ready" ? again : null;
    const plan = chosen ?? preview;
    const obsolete = facts ? null : this.#obsoleteAt(memory);
    return {
      preview,
      chosen,
      obsolete: obsolete && !isBackInUse(obsolete, plan) ? obsolete : null,
      planFacts: facts && isOver(plan) ? await this.#factsOf(plan) : facts,
      ...(!holds && { file: null, refusal: null, overtaken: isOvertaken(this.plan, preview) }),
    };
  }

  /** @param {Memory} memory @param {Failure} problem */
  async #withoutPlan(memory, problem) {
    const finished = this.isFull ? await finishedPlan(this.id) : null;
    const mayBeShown = !this.isFull && problem.code !== "Revoked" && memory.status !== "erased";
    return {
      preview: null,
      chosen: null,
      file: finished && this.file,
      refusal: null,
      obsolete: mayBeShown ? this.#obsoleteAt(memory) : null,
      finished,
      planFacts: finished && (await this.#factsOf(finished)),
    };
  }

  /** @param {Memory} memory */
  #obsoleteAt({ entry_hash }) {
    const { plan } = this;
    return plan?.status === "ready" && plan.brief.entry_hash !== entry_hash ? plan : this.obsolete;
  }

  /** @param {Failure} error @param {Plan} refused */
  async #showRefusal(error, refused) {
    if (error.code === "BookingConflict" && refused === this.chosen) this.chosen = null;
    await this.#planAfresh();
    // The place of the plan says what was revoked.
    if (error.code !== "Revoked") this.refusal = error;
  }

  #planAfresh() {
    this.#footing = null;
    return this.#catchUp();
  }

  /** Gives a new receipt for the same plan, or throws. @param {Plan} shown */
  async #renew(shown) {
    const plan = await this.#prepare(shown.brief.version, shown.strategy);
    const isTheSame = same([plan.basis, plan.sessions], [shown.basis, shown.sessions]);
    if (!plan.plan_id || !isTheSame || !sameRelease(plan, shown)) throw staleError(shown, plan);
    return plan;
  }

  /** The facts of a release. What has been erased since is read as it is today. @param {Plan} plan */
  async #factsOf({ release }) {
    const versions = release?.versions;
    const memory = await call("get_memory", { memory_id: this.id, version: versions[this.id] });
    return factsOf(memory, versions);
  }

  /** @param {number} version @param {string} [strategy] */
  #prepare(version, strategy) {
    // A simple plan is arithmetic, and comes at once.
    this.working = this.isFull;
    if (this.working) this.changed.emit();
    return prepare({
      memory_id: this.id,
      expected_version: version,
      strategy: strategy === "single" ? undefined : strategy,
      with_people: this.isFull || undefined,
    });
  }
}

/** @param {Failure} error */
export function isConflict({ code = "" }) {
  return ["VersionConflict", "BookingConflict", "Revoked"].includes(code);
}

/** @param {Plan} one @param {Plan} other */
function sameRelease(one, other) {
  return one.release?.decision_id === other.release?.decision_id;
}

/** Whether the workshop is over, or the old plan's release stands again. @param {Plan} old @param {Plan} plan */
function isBackInUse(old, plan) {
  return isOver(plan) || (isReleased(old) && isReleased(plan) && sameRelease(old, plan));
}
