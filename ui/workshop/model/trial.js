// An edit that is being tried with `what_if`: the ways to carry it out, and the plan that each gives.

import { t } from "../../app/i18n.js";
import { same } from "../../briefs/changes/merge.js";
import { movedPeople, movedSessions, sessionsOf } from "./differences.js";
import {
  holdPeople,
  isInTheWay,
  isLock,
  lockSessions,
  pinnedPeople,
  pinsOf,
  unlockSessions,
  unlockTimes,
  unseatPeople,
} from "./pins.js";

/** @import { Brief, Patch } from "./edits.js" */
/** @import { Memory, Option, Plan, Session } from "./types.js" */
/**
 * @typedef {object} Edit
 * @property {string} title What was asked for, in words.
 * @property {Patch} patch
 * @property {Memory} [from] The linked memory that the patch is for. By default, the brief.
 * @property {Session[]} [sessions] Those that it names, each as it is asked to be.
 * @property {import("./pins.js").Seat[]} [seats] The people that it places.
 * @property {boolean} [isFact] It is true whether or not a plan comes of it, as an absence is.
 * @property {string} [prefers] The option to show first, if it is offered.
 * @property {boolean} [releases] Saving it also releases the plan.
 * @property {boolean} [looksOnly] It is only a question, and cannot be saved.
 * @property {boolean} [isRoutine] It is saved without asking if nothing moves.
 * @property {{ id: string, label: string, also: Patch }[]} [lastResorts] Further patches of the brief.
 * @property {[label: string, run: () => void]} [instead] Another thing to do in its place.
 */
/**
 * @typedef {object} Way
 * @property {string} id
 * @property {string} label
 * @property {string} [note]
 * @property {Patch} patch
 * @property {Patch} [also] A second patch, of the brief.
 * @property {Option} [option]
 * @property {Plan} [plan] Known once it has been picked.
 */

export class Trial {
  /** @type {Way[]} */
  ways = [];
  /** @type {Way | null} */
  picked = null;
  /** @type {string[]} What the edit runs into. */
  reasons = [];
  /** @type {{ title: string, standing: string, reasons: string[] }[]} The other events that it touches. */
  otherPlans = [];
  /** @type {import("../../common/errors.js").Failure | null} */
  error = null;
  working = true;
  #workshop;

  /** @param {import("./workshop.js").Workshop} workshop @param {Edit} edit */
  constructor(workshop, edit) {
    this.#workshop = workshop;
    this.edit = edit;
    this.before = /** @type {Plan} */ (workshop.plan);
    this.brief = /** @type {Memory} */ (workshop.memory);
    this.from = edit.from ?? this.brief;
    /** @type {Brief} The brief with the edit's pins, which every other way builds on. */
    this.pinned = { ...this.before.inputs, ...(edit.patch.pins && { pins: edit.patch.pins }) };
  }

  /** The plan that saving would give. */
  get plan() {
    return this.picked?.plan?.status === "ready" ? this.picked.plan : null;
  }

  get movesNothing() {
    return Boolean(this.plan && !this.reasons.length && !this.#disturbed(this.plan, true));
  }

  start() {
    return this.#work(async () => {
      const asked = await this.#offer(this.edit.patch, t.trial.planAgain);
      this.otherPlans = asked.affected_plans;
      if (asked.status !== "ready") this.reasons = reasonsOf(asked);
      const mayUnlock = this.#workshop.isFull && !this.edit.looksOnly && !this.edit.from;
      if (mayUnlock && this.#onlyCancels) await this.#unlockOthers();
      if (this.before.release && !this.ways.length) await this.#unseatOthers();
      const wanted = this.edit.prefers ?? this.before.strategy;
      await this.#pick(this.ways.find(({ id }) => id.startsWith(wanted)) ?? this.ways[0]);
      if (this.edit.lastResorts) await this.#offerLastResorts();
      if (this.#workshop.isFull && !this.before.release) await this.#holdOthers();
    });
  }

  /** @param {Way} way */
  pick(way) {
    return this.#work(() => this.#pick(way));
  }

  async save() {
    const { patch, also, option } = this.picked ?? { patch: this.edit.patch };
    const workshop = this.#workshop;
    const { from, brief } = this;
    const isOneEdit = from.memory_id === brief.memory_id;
    await workshop.edit({ ...patch, ...(isOneEdit && also) }, { from, strategy: option?.strategy });
    if (also && !isOneEdit) await workshop.edit(also, { from: brief, strategy: option?.strategy });
    const now = workshop.plan;
    // Only what the person has seen is released.
    if (!this.edit.releases || !this.plan || now?.status !== "ready") return;
    if (!this.#differs(this.plan, now)) await workshop.release(now);
  }

  /** @param {() => Promise<void>} step */
  async #work(step) {
    Object.assign(this, { working: true, error: null });
    const done = step();
    this.#workshop.changed.emit();
    await done.catch((error) => Object.assign(this, { error }));
    this.working = false;
    this.#workshop.changed.emit();
  }

  /** @param {Way} [way] */
  async #pick(way) {
    this.picked = way ?? null;
    if (way) way.plan ??= await this.#try(way);
  }

  /**
   * Lists the ways to a plan with this patch.
   * @param {Patch} patch @param {string} label @param {string} [note] @param {Patch} [also]
   */
  async #offer(patch, label, note, also) {
    const plan = await this.#try({ patch, also });
    const shared = { note, patch, also };
    // To cancel a session is no way to move it.
    const own = this.edit.sessions?.map(({ id }) => id) ?? [];
    const cancelsOwn = (/** @type {Option} */ { cancelled = [] }) =>
      !this.edit.isFact && own.some((id) => cancelled.includes(id));
    const ways =
      plan.status === "ready"
        ? [{ id: "as-asked", label, plan, ...shared }]
        : plan.options
            .filter(({ feasible, worked_out }) => feasible || worked_out === false)
            .filter((option) => !cancelsOwn(option) && !repeatsAnother(option, plan.options))
            .map((option) => ({ id: option.strategy, label: option.label, option, ...shared }));
    this.ways = [...ways.filter(({ id }) => !this.ways.some((way) => way.id === id)), ...this.ways];
    return plan;
  }

  /** A release keeps its sessions in place by itself. Before one, only a lock does. */
  async #unlockOthers() {
    const pins = pinsOf(this.pinned);
    const locked = this.#others().filter(({ id }) => isLock(pins.get(id)));
    const freed = locked.filter((each) => this.before.release || this.#isInTheWay(each));
    if (!freed.length) return;
    for (const unlock of [unlockTimes, unlockSessions]) {
      const patch = { ...this.edit.patch, ...unlock(this.pinned, freed) };
      await this.#offer(patch, t.trial.planAgain, t.trial.unlocks(freed.length));
      if (!this.#onlyCancels) return;
    }
  }

  /** A release also keeps its people in place, so that only those who must will move. */
  async #unseatOthers() {
    const { patch, seats = [] } = this.edit;
    const freed = [...pinnedPeople(this.pinned)].filter((id) => !seats.some(([own]) => own === id));
    if (!freed.length) return;
    const note = t.trial.unseats(freed.length);
    await this.#offer(patch, t.trial.planAgain, note, unseatPeople(this.pinned, freed));
  }

  /** With no release to start from, any edit may rearrange the whole plan. Pins prevent that. */
  async #holdOthers() {
    const { plan: free, picked, before } = this;
    const { sessions = [], seats = [] } = this.edit;
    if (!free || !picked || !(sessions.length || seats.length) || !this.#disturbed(free)) return;
    const others = this.#others();
    const shifts = movedSessions(before, free).some(({ session }) =>
      others.some(({ id }) => id === session),
    );
    const held = shifts ? others.filter((each) => !this.#isInTheWay(each)) : [];
    const locked = lockSessions({ pins: picked.patch.pins ?? this.pinned.pins }, held);
    // Where the edit leaves too few seats, some of those who are there must be free to go.
    const crowded = [...sessions, ...seats.map(([, to]) => to)].filter(({ round }) => round);
    for (const open of crowded.length ? [[], crowded] : [[]]) {
      const patch = { ...picked.patch, ...holdPeople(locked, before, seats, open) };
      const plan = await this.#try({ patch, option: picked.option });
      if (plan.status !== "ready")
        this.reasons = this.reasons.length ? this.reasons : reasonsOf(plan);
      else if (this.#disturbed(plan) < this.#disturbed(free)) {
        const { hold: label, holdLocks: note } = t.trial;
        this.picked = { id: "hold", label, note, patch, plan, option: picked.option };
        this.ways = [this.picked, ...this.ways];
        return;
      }
    }
  }

  /** They are for when the server's own repair would lose a session. */
  async #offerLastResorts() {
    const { plan, before, edit } = this;
    if (plan && movedSessions(before, plan).every(({ after }) => after)) return;
    for (const resort of edit.lastResorts ?? []) {
      const way = { ...resort, patch: edit.patch };
      const tried = await this.#try(way);
      if (tried.status === "ready") this.ways = [...this.ways, { ...way, plan: tried }];
    }
    this.picked ??= this.ways[0] ?? null;
  }

  /** How many sessions and places change besides those asked for. @param {Plan} plan */
  #disturbed(plan, countsOwn = false) {
    const { sessions = [], seats = [] } = countsOwn ? {} : this.edit;
    const own = new Set(sessions.map(({ id }) => id));
    const seated = new Set(seats.map(([person]) => person));
    return (
      movedSessions(this.before, plan).filter(({ session }) => !own.has(session)).length +
      movedPeople(this.before, plan).filter(({ person }) => !seated.has(person.id)).length
    );
  }

  /** @param {Plan} one @param {Plan} other */
  #differs(one, other) {
    return movedSessions(one, other).length + movedPeople(one, other).length > 0;
  }

  /** Whether every way, if there is any, cancels a session. */
  get #onlyCancels() {
    return this.ways.every(({ option }) => option?.cancelled?.length);
  }

  #others() {
    const own = new Set(this.edit.sessions?.map(({ id }) => id));
    return sessionsOf(this.before).filter(({ id }) => !own.has(id));
  }

  /** @param {Session} session */
  #isInTheWay(session) {
    return isInTheWay(session, this.edit.sessions ?? [], this.pinned);
  }

  /** @param {Pick<Way, "patch" | "also" | "option">} way */
  #try({ patch, also, option }) {
    const { memory_id } = this.from;
    return this.#workshop.whatIf(patch, { memory_id, also, strategy: option?.strategy });
  }
}

/** The server lists `replan` even if it gives the same plan. @param {Option} option @param {Option[]} all */
function repeatsAnother(option, all) {
  const earlier = all.slice(0, all.indexOf(option));
  const isTheSame = (/** @type {Option} */ other) => same(other.changes, option.changes);
  return option.strategy === "replan" && option.changes.length > 0 && earlier.some(isTheSame);
}

/** The last reason for a decision only says that the organiser must choose. @param {Plan} plan */
export function reasonsOf({ status, reasons }) {
  return status === "needs_decision" ? reasons.slice(0, -1) : reasons;
}
