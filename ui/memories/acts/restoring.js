// Going back to an earlier version, once the person has seen what that would change.

import { t } from "../../app/i18n.js";
import { structureIn } from "../../briefs/structured.js";
import { orPropose } from "../../common/buttons.js";
import { Field } from "../../common/form.js";
import { useLoad } from "../../common/hooks.js";
import { h } from "../../common/preact.js";
import { ChangeList, changesBetween, WordChanges } from "../changes.js";
import { readMemory, restore } from "../memories.js";
import { gist } from "../memory-list.js";

/** @import { Act, Asked } from "./acts.js" */

/** @type {Act} */
export const restoring = {
  about: ({ values }) => t.restoring.about(values.version),
  Fields: ({ asked, bind }) => [
    h(Preview, asked),
    h(Field, {
      ...bind("restore-source"),
      type: "text",
      label: t.restoring.source,
      optional: true,
    }),
  ],
  blames: { source_refs: "restore-source" },
  submit: () => orPropose(t.restoring.submit, "restoring"),
  run: (asked) =>
    restore(asked, asked.values.version, asked.values["restore-source"]?.trim() || undefined),
  outcome: ({ values }, { version }) => t.restoring.done(version, values.version),
};

/** @param {Asked} props */
function Preview({ memory_id, version, values }) {
  const { value } = useLoad(
    () =>
      Promise.all([version, values.version].map((version) => readMemory({ memory_id, version }))),
    [memory_id, version, values.version],
  );
  if (!value) return null;
  const [now, then] = value;
  const changes = changesBetween(now, then);
  if (changes)
    return changes.length ? h(ChangeList, { changes }) : h("p", {}, t.restoring.sameFacts);
  const [before, after] = [now, then].map((each) =>
    structureIn(each) ? gist(each) : each.content,
  );
  return h("p", { class: "as-written" }, h(WordChanges, { before, after }));
}
