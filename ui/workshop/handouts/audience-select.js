// The list from which to choose whom a file or a link is for.

import { t } from "../../app/i18n.js";
import { h } from "../../common/preact.js";

/**
 * `all` names the first option, which is no audience in particular.
 * @param {{ id: string, all: string, audiences: import("./audiences.js").Audiences,
 *   audience?: string, pick: (audience: string) => void }} props
 */
export function AudienceSelect({ id, all, audiences, audience = "", pick }) {
  const option = (/** @type {string[]} */ [value, text]) => h("option", { value }, text);
  return [
    h("label", { for: id }, t.formats.forWhom),
    h(
      "select",
      { id, value: audience, onInput: (/** @type {any} */ event) => pick(event.target.value) },
      option(["", all]),
      audiences.map(
        ([label, each]) => each.length > 0 && h("optgroup", { label }, each.map(option)),
      ),
    ),
  ];
}
