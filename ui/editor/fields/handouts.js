// An activity's handouts: the files that are kept, to tick, and a way to add one.

import { t } from "../../app/i18n.js";
import { ATTACHMENT_SCHEMA } from "../../briefs/structured.js";
import { useLoad } from "../../common/hooks.js";
import { h, useRef } from "../../common/preact.js";
import { contentOf, FileButton } from "../../import/chooser.js";
import { call } from "../../mcp/connection.js";
import { attach, readEach } from "../../memories/attachments.js";
import { isOutOfUse, titleOf } from "../../memories/marks.js";
import { Picks } from "./picks.js";

/** @import { Memory } from "../../memories/types.js" */
/** @import { Option } from "../types.js" */

const OFFERED = 50;

/** @param {Parameters<typeof Picks>[0]} props */
export function Handouts(props) {
  const { name, label } = props;
  /** @type {string[]} */
  const picked = props.value ?? [];
  // Boxes may be ticked while a file is on its way.
  const latest = useRef(picked);
  latest.current = picked;
  const added = useRef(0);
  const { value: options } = useLoad(() => attachments(picked), [added.current]);

  /** @param {File} file */
  async function onFile(file) {
    const { memory_id } = await attach(await contentOf(file));
    added.current += 1;
    props.onInput([...latest.current, memory_id]);
  }

  const button = { id: `add-${name}`, inputId: `file-${name}`, icon: "upload", class: "small" };
  return h(
    "div",
    { class: "field wide" },
    options?.length ? h(Picks, { ...props, options, hint: "" }) : h("strong", {}, label),
    h("p", {}, h(FileButton, { ...button, onFile }, t.attachments.addHandout)),
    h("p", { class: "muted" }, t.attachments.aboutHandouts),
  );
}

/** The latest ones, and those that are `picked`. @param {string[]} picked @returns {Promise<Option[]>} */
async function attachments(picked) {
  const wanted = { content_schema: ATTACHMENT_SCHEMA, newest_first: true, limit: OFFERED };
  /** @type {Memory[]} */
  const listed = (await call("list_memories", wanted)).results;
  const others = picked.filter((id) => !listed.some(({ memory_id }) => memory_id === id));
  return [...listed, ...(await readEach(others))].map((each) => [
    each.memory_id,
    isOutOfUse(each) ? `${titleOf(each)} (${t.versions[each.status]})` : each.title,
  ]);
}
