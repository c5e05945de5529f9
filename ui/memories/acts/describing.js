// All that a memory has besides its text: its kind, tags and weight, and what it is derived from.

import { t } from "../../app/i18n.js";
import { orPropose } from "../../common/buttons.js";
import { Field } from "../../common/form.js";
import { h } from "../../common/preact.js";
import { BasisPicker } from "../basis-picker.js";
import { correct, pageSource, readMemory } from "../memories.js";

/** @import { Version } from "../types.js" */
/** @import { Act, FieldsProps } from "./acts.js" */

/** The form's first values. @param {Version} version */
export function descriptionOf({ kind, tags, confidence, importance, based_on }) {
  const [sure, weight] = [confidence, importance].map((share) => String(Math.round(100 * share)));
  const values = { kind, tags: tags.join(", "), confidence: sure, importance: weight, based_on };
  return { ...values, initial: values };
}

/** @type {Act} */
export const describing = {
  about: () => t.describing.about,
  Fields,
  blames: {
    tags: "tags",
    confidence: "confidence",
    importance: "importance",
    based_on: "based_on",
  },
  submit: () => orPropose(t.describing.submit, "change"),
  async run(asked) {
    const { initial, ...values } = asked.values;
    // Only what was edited is sent, so that a colleague's change to the rest survives.
    const edited = (/** @type {string} */ name, read = (/** @type {any} */ value) => value) =>
      JSON.stringify(values[name]) === JSON.stringify(initial[name])
        ? undefined
        : read(values[name]);
    const { based_on: newBasis, ...traits } = {
      kind: edited("kind"),
      tags: edited("tags", tagsIn),
      confidence: edited("confidence", shareIn),
      importance: edited("importance", shareIn),
      based_on: edited("based_on"),
    };
    if (!newBasis && Object.values(traits).every((value) => value === undefined)) return asked;
    const { content } = await readMemory(asked);
    return correct({ ...asked, newBasis }, { ...traits, content, source_refs: [pageSource()] });
  },
  outcome: (asked, { version }) => t.describing[version === asked.version ? "same" : "done"],
};

/** @param {string} text */
export const tagsIn = (text) =>
  text
    .split(",")
    .map((tag) => tag.trim())
    .filter(Boolean);

/** An empty field goes as it is, for the server to refuse. @param {string} percent */
const shareIn = (percent) => percent && Number(percent) / 100;

/** @param {FieldsProps} props */
function Fields({ asked, bind }) {
  /** @param {"confidence" | "importance"} name */
  function percentage(name) {
    const { error, ...field } = bind(name);
    return h(Field, {
      ...field,
      type: "number",
      min: 0,
      max: 100,
      label: `${t.traits[name]} (%)`,
      hint: t.describing.hints[name],
      error: error && t.errors.rules.whole_number({ min: 0, max: 100 }),
    });
  }
  const options = Object.entries(t.traits.kinds);
  const { hints } = t.describing;
  return [
    h(
      "div",
      { class: "form" },
      h(Field, { ...bind("kind"), type: "select", options, hint: hints.kind }),
      h(Field, {
        ...bind("tags"),
        type: "text",
        label: t.traits.tags,
        hint: hints.tags,
        optional: true,
      }),
      percentage("confidence"),
      percentage("importance"),
    ),
    h(BasisPicker, {
      ...bind("based_on"),
      label: t.versions.derivedFrom,
      hint: hints.basis,
      except: asked.memory_id,
    }),
  ];
}
