// Chooses the exact versions that a decision or a derived memory rests on.

import { t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { announce, focusSoon } from "../common/focus.js";
import { useLoad } from "../common/hooks.js";
import { h, useState } from "../common/preact.js";
import { call } from "../mcp/connection.js";
import { Mark, titleOf } from "./marks.js";
import { readMemory } from "./memories.js";
import { gist } from "./memory-list.js";

/** @import { FieldProps } from "../common/form.js" */
/** @import { Children } from "../common/preact.js" */
/** @import { Memory, VersionRef } from "./types.js" */

const OFFERED = 5;

/**
 * Its value is a list of versions. One that has been replaced stays until the person takes the new
 * one, so that nothing rests on a text that they have not seen.
 * @param {Omit<FieldProps, "value"> & { value?: any, except?: string }} props
 */
export function BasisPicker({ name, label, hint, error, value, onInput, except }) {
  /** @type {VersionRef[]} */
  const picked = value ?? [];
  const id = `field-${name}`;
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState("");
  const { value: versions = [] } = useLoad(
    () => Promise.all(picked.map(readMemory)),
    [JSON.stringify(picked)],
  );
  const { value: found } = useLoad(() => candidates(query), [query]);
  const taken = [except, ...picked.map(({ memory_id }) => memory_id)];
  const offered = found?.filter(({ memory_id }) => !taken.includes(memory_id)).slice(0, OFFERED);

  /** Without a `version`, it takes the memory out. @param {Memory} memory @param {number} [version] */
  function pick(memory, version) {
    const { memory_id } = memory;
    const others = picked.filter((each) => each.memory_id !== memory_id);
    onInput?.(version ? [...others, { memory_id, version }] : others);
    announce(t.labelled(titleOf(memory), version ? t.basis.added : t.basis.removed));
    focusSoon(`#${id}`, { scroll: false });
  }

  /** @param {string} verb @param {string} text @param {Memory} memory @param {number} [version] */
  const control = (verb, text, memory, version) =>
    h(
      Button,
      {
        id: `${verb}-${memory.memory_id}`,
        class: "small",
        "aria-label": t.labelled(text, titleOf(memory)),
        onClick: () => pick(memory, version),
      },
      text,
    );

  const search = () => setQuery(typed.trim());
  return h(
    "fieldset",
    { class: "field basis-picker" },
    h("legend", {}, label),
    h("p", { id: `${id}-hint`, class: "muted" }, hint),
    h(Rows, {
      id: "picked",
      memories: versions,
      controls: (memory) => [
        memory.status === "superseded" &&
          control("update", t.basis.update(memory.current_version), memory, memory.current_version),
        control("remove", t.basis.remove, memory),
      ],
    }),
    h("p", { id: `${id}-error`, class: "field-error" }, error),
    h(
      "div",
      { class: "search" },
      h("input", {
        id,
        type: "search",
        value: typed,
        placeholder: t.basis.find,
        "aria-label": t.basis.find,
        "aria-invalid": Boolean(error),
        "aria-describedby": `${id}-error ${id}-hint`,
        onInput: (/** @type {any} */ event) => setTyped(event.currentTarget.value),
        onKeyDown(/** @type {KeyboardEvent} */ event) {
          if (event.key !== "Enter") return;
          event.preventDefault(); // It would submit the form around it.
          search();
        },
      }),
      h(Button, { id: "find-basis", onClick: search }, t.memories.search),
    ),
    h(Rows, {
      id: "offered",
      memories: offered ?? [],
      controls: (memory) => control("pick", t.basis.add, memory, memory.version),
    }),
    query && offered?.length === 0 && h("p", { class: "muted", role: "status" }, t.basis.noOther),
  );
}

/** The latest memories, until something is searched for. @param {string} query @returns {Promise<Memory[]>} */
async function candidates(query) {
  const limit = 4 * OFFERED;
  if (!query) return (await call("list_memories", { limit, newest_first: true })).results;
  const { results, related } = await call("recall", { query, limit });
  return [...results, ...related];
}

/** @param {{ id: string, memories: Memory[], controls: (memory: Memory) => Children }} props */
function Rows({ id, memories, controls }) {
  if (!memories.length) return null;
  return h(
    "ul",
    { id, class: "memory-list" },
    memories.map((memory) =>
      h(
        "li",
        { key: memory.memory_id },
        h(
          "div",
          {},
          h("strong", {}, titleOf(memory), " ", h(Mark, { memory, ifReplaced: true })),
          h("span", { class: "gist muted" }, gist(memory)),
        ),
        h("div", { class: "actions" }, controls(memory)),
      ),
    ),
  );
}
