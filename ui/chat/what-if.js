// A what-if that the assistant tried. It is drawn like a workshop, and cannot be released.

import { language } from "../app/i18n.js";
import { signal } from "../common/signal.js";
import { call } from "../mcp/connection.js";

/** @import { Plan } from "../workshop/model/types.js" */

export class WhatIf {
  changed = signal();
  /** @type {Plan | null} */
  preview = null;
  /** @type {Plan | null} */
  chosen = null;
  #asked;

  /** @param {import("./host.js").Fields} asked */
  constructor({ memory_id, expected_version, what_if }) {
    this.#asked = { memory_id, expected_version, what_if, language };
  }

  get plan() {
    return this.chosen ?? this.preview;
  }

  async refresh() {
    this.preview ??= await call("prepare_workshop", this.#asked);
    this.changed.emit();
  }

  /** @param {string} strategy */
  async choose(strategy) {
    const plan = await call("prepare_workshop", { ...this.#asked, strategy });
    if (plan.status === "ready") this.chosen = plan;
    else Object.assign(this, { preview: plan, chosen: null });
    this.changed.emit();
  }
}
