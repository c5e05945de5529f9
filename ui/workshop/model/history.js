// The edits that this tab has made to a workshop, for undo and redo. It holds only version numbers.

import { forThisTab } from "../../common/kept.js";

/** @import { VersionRef } from "../../memories/types.js" */
/** A version to go back to, and the option that was chosen with it. @typedef {{ memory_id: string, version: number, strategy?: string }} Step */
/** @typedef {"undo" | "redo"} Direction */

export class History {
  /** @type {Step[]} */
  undo = [];
  /** @type {Step[]} */
  redo = [];
  /** @type {Record<string, number>} By memory, the version that this tab last wrote. */
  written = {};
  #key;

  /** @param {string} workshopId */
  constructor(workshopId) {
    this.#key = `history:${workshopId}`;
    Object.assign(this, forThisTab.get(this.#key));
  }

  /**
   * The next step, unless its memory has been changed elsewhere: going back would lose that change.
   * @param {Direction} direction @param {VersionRef[]} current
   */
  next(direction, current) {
    const step = this[direction].at(-1);
    const memory = current.find(({ memory_id }) => memory_id === step?.memory_id);
    return step && memory?.version === this.written[step.memory_id] ? step : null;
  }

  /** @param {Step} left What the edit started from. @param {number} version What it wrote. */
  edited(left, version) {
    const known = this.written[left.memory_id] ?? left.version;
    this.undo = [...(known === left.version ? this.undo : []), left];
    this.redo = [];
    this.#wrote(left.memory_id, version);
  }

  /** @param {Direction} direction @param {Step} left @param {number} version */
  stepped(direction, left, version) {
    this[direction].pop();
    this[direction === "undo" ? "redo" : "undo"].push(left);
    this.#wrote(left.memory_id, version);
  }

  /** @param {string} memory_id @param {number} version */
  #wrote(memory_id, version) {
    this.written[memory_id] = version;
    forThisTab.set(this.#key, { ...this });
  }
}
