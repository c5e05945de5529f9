// Shows what the edits in a workshop's form would do to its plan, without saving them.

import { t } from "../app/i18n.js";
import { isReordered } from "../briefs/changes/merge.js";
import { patchBetween } from "../briefs/changes/patch.js";
import { Button } from "../common/buttons.js";
import { useListener, useSignals } from "../common/hooks.js";
import { h } from "../common/preact.js";
import { McpError } from "../mcp/client.js";
import { Review } from "../workshop/editing/review.js";
import { workshopOf } from "../workshop/model/opened.js";
import { KINDS } from "./model/kinds.js";

/** @import { Draft, Start } from "./types.js" */

/** @param {Draft} draft */
export const canBeTried = ({ kind, from, values }) =>
  from?.status === "current" && (kind === "workshop" || Boolean(values.days));

/** @param {{ draft: Draft, onRefused(refusal: import("../common/errors.js").Failure): void }} props */
export function TryOut({ draft, onRefused }) {
  const workshop = workshopOf(/** @type {Start} */ (draft.from).memory_id);
  useSignals(workshop.changed);
  useListener(workshop.changed, () => {
    const error = workshop.trial?.error;
    if (!error?.details?.problems?.length) return;
    // The form shows these beside its fields.
    workshop.endTrial();
    onRefused(error);
  });

  async function onClick() {
    await workshop.refresh();
    if (!workshop.plan) throw workshop.problem ?? new McpError({ code: "NotFound" });
    const [before, after] = [draft.original, draft.values].map(
      (values) => KINDS[draft.kind].toMemory(values).content,
    );
    const hasNewOrder = isReordered(before.activities ?? [], after.activities ?? []);
    const title = hasNewOrder ? t.form.triedInOldOrder : t.form.tried;
    workshop.tryOut({ title, patch: patchBetween(before, after), looksOnly: true });
  }

  return [h(Button, { id: "try-out", onClick }, t.form.tryOut), h(Review, { workshop })];
}
