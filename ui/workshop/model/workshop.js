// @ts-nocheck
// One workshop as this tab knows it. Its view and the assistant share it, so they never disagree.

import { saveFile } from "../../common/dom.js";
import { call, checkStore } from "../../mcp/connection.js";
import { signal } from "../../common/signal.js";
import { serialQueue } from "../../common/queue.js";
import { fileOf } from "./release.js";

/**
 * Each kind of brief extends this with `plan`, the one on screen, and with these steps:
 *
 * - `replan()` prepares the current version, and keeps the person's choice if it still holds.
 * - `withoutPlan(error)` follows one of `problemCodes`, which say that the brief has no plan.
 * - `applyChoice(strategy, shown)` prepares one of the options.
 * - `prepareTheSame(shown)` gives a new receipt for the same plan, or throws.
 * - `afterRefusal(error)` and `afterDownload()` follow an export.
 */
export class Workshop {
  changed = signal();
  /** The brief's current version. */
  memory = null;
  /** Why that version has no plan. */
  problem = null;
  problemCodes = ["InvalidInput", "Revoked"];
  /** Why the last export was refused, or the file that it gave. */
  refusal = null;
  file = null;
  /** True once someone else's release has taken the place of the plan that was on screen. */
  overtaken = false;
  /** Whom the next file is for, if not everyone. */
  audience;
  /** True while the server is searching. */
  working = false;

  #enqueue = serialQueue(() => {
    this.working = false;
    this.changed.emit();
  });

  constructor(id) {
    this.id = id;
  }

  refresh() {
    return this.#enqueue(() => this.catchUp());
  }

  /** Chooses among the options of the preview that the person was shown. */
  choose(strategy, shown = this.preview ?? this.plan) {
    return this.#enqueue(() => this.applyChoice(strategy, shown));
  }

  /**
   * Exports the plan that the person was shown, never one that has replaced it since. `wanted` may
   * have a `format` and an `audience`.
   */
  download(plan = this.plan, wanted = {}) {
    return this.#enqueue(async () => {
      const again = () => this.prepareTheSame(plan);
      const file = await fileOf(plan, wanted, again).catch(async (error) => {
        if (isConflict(error)) await this.afterRefusal(error);
        throw error;
      });
      saveFile(file);
      // The file is saved, whatever happens to the next request.
      await this.afterDownload().catch(() => {});
      [this.file, this.overtaken] = [file, false];
      checkStore();
      return file;
    });
  }

  /** Reads the current version and plans it. Like the other steps, it runs inside the queue. */
  async catchUp() {
    await this.adopt(await call("get_memory", { memory_id: this.id }));
    try {
      await this.replan();
      this.problem = null;
    } catch (error) {
      if (error.code === "VersionConflict") return this.catchUp();
      if (!this.problemCodes.includes(error.code)) throw error;
      await this.withoutPlan(error);
      this.problem = error;
    }
  }

  adopt(memory) {
    this.memory = memory;
  }
}

export function isConflict(error) {
  return ["VersionConflict", "BookingConflict", "Revoked"].includes(error.code);
}
