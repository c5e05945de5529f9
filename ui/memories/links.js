// A memory's named links, and those that lead to it.

import { t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { Chip, Section } from "../common/layout.js";
import { h } from "../common/preact.js";
import { may } from "../mcp/access.js";
import { ActForm, reveal, useAct } from "./acts/act-form.js";
import { isOutOfUse, MemoryLink, titleOf } from "./marks.js";

/** @import { Memory, NamedLink } from "./types.js" */

/** @param {{ memory: Memory }} props */
export function Links({ memory }) {
  const { memory_id, links = [], linked_from = [] } = memory;
  const act = useAct(`links:${memory_id}`, (opener, done) => reveal(`#${done ? "title" : opener}`));
  if (!links.length && !linked_from.length) return null;

  /** @param {NamedLink} link @param {number} index */
  function removal(link, index) {
    const id = `unlink-${index}`;
    const onClick = () => act.open("unlink", memory, { opener: id, values: { link } });
    const name = t.labelled(t.basis.remove, `${link.relation} ${titleOf(link)}`);
    return h(Button, { id, class: "small", "aria-label": name, onClick }, t.basis.remove);
  }

  const mayRemove = may.write() && !isOutOfUse(memory);
  const row = (/** @type {any[]} */ words, /** @type {any} */ control = null) =>
    h(
      "li",
      {},
      h(
        "p",
        {},
        words.flatMap((word) => [word, " "]),
      ),
      control,
    );
  return h(
    Section,
    { id: "links", title: t.links.title },
    h(
      "ul",
      { class: "memory-list named-links" },
      links.map((link, index) =>
        row([memory.title, h(Relation, link), h(End, link)], mayRemove && removal(link, index)),
      ),
      linked_from.map((link) => row([h(End, link), h(Relation, link), memory.title])),
    ),
    h(ActForm, { act }),
  );
}

/** @param {NamedLink} props */
const Relation = ({ relation }) => h("em", { class: "muted" }, relation);

/** @param {NamedLink} link */
function End(link) {
  const { status } = link;
  const mark = status === "damaged" ? t.links.damaged : t.versions[status];
  return [
    h(MemoryLink, { memory: link }),
    status !== "current" && [" ", h(Chip, { tone: "warn" }, mark)],
  ];
}
