// What can be done to a memory without opening its editor.

import { t } from "../../app/i18n.js";
import { go } from "../../app/router.js";
import { orPropose } from "../../common/buttons.js";
import { Field } from "../../common/form.js";
import { h } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { isOutOfUse } from "../marks.js";
import {
  confirm,
  correct,
  distinguish,
  forget,
  pageSource,
  readMemory,
  remember,
} from "../memories.js";
import { describing } from "./describing.js";
import { linking, unlinking } from "./linking.js";
import { restoring } from "./restoring.js";

/** @import { Children } from "../../common/preact.js" */
/** @import { FieldProps } from "../../common/form.js" */
/** @import { Saved, Version } from "../types.js" */

/**
 * @typedef {object} Asked An open form.
 * @property {string} act A key of `ACTS`.
 * @property {string} memory_id
 * @property {number} version
 * @property {string} title
 * @property {string} opener The id of the button that was pressed.
 * @property {string} [heading] Says which memory is meant, where several are on screen.
 * @property {Record<string, any>} values
 */
/** @typedef {{ asked: Asked, bind: (name: string) => FieldProps }} FieldsProps */
/**
 * @typedef {object} Act
 * @property {string} [tone]
 * @property {(asked: Asked) => string} about
 * @property {(props: FieldsProps) => Children} Fields
 * @property {Record<string, string>} blames The field that fills each of the tool's arguments. The
 *   first also shows any other refusal.
 * @property {() => string} submit
 * @property {(asked: Asked) => Promise<Saved>} run
 * @property {(asked: Asked, reply: Saved) => string} outcome
 */

/** @type {Act} */
const forgetting = {
  tone: "warn",
  about: () => t.memory.aboutForgetting,
  Fields: ({ bind }) => h(Field, { ...bind("reason"), type: "text" }),
  blames: { reason: "reason" },
  submit: () => orPropose(t.memory.confirmForget, "forgetting"),
  run: (asked) => forget(asked, asked.values.reason ?? ""),
  outcome: ({ title }) => t.review.forgotten(title),
};

/** @type {Act} */
const confirming = {
  about: ({ title }) => t.confirming.about(title),
  Fields({ bind }) {
    const { how, ways, who, hint } = t.confirming;
    return [
      h(Field, { ...bind("way"), type: "select", label: how, options: Object.entries(ways) }),
      h(Field, { ...bind("witness"), type: "text", label: who, hint }),
    ];
  },
  blames: { source_refs: "witness" },
  submit: () => orPropose(t.confirming.submit, "confirming"),
  run: (asked) => confirm(asked, sourceIn(asked.values)),
  outcome: (_, { trust }) =>
    trust === "unverified"
      ? `${t.confirming.done} ${t.confirming.needsAnother}`
      : t.confirming.done,
};

/** @type {Act} */
const distinguishing = {
  about: () => t.distinguishing.about,
  Fields: () => null,
  blames: {},
  submit: () => orPropose(t.distinguishing.submit, "confirming"),
  run: (asked) => distinguish(asked, asked.values.other),
  outcome: () => t.distinguishing.done,
};

/** @type {Act} */
const copying = {
  about: () => t.copying.about,
  Fields: ({ bind }) => h(Field, { ...bind("title"), type: "text" }),
  blames: { title: "title" },
  submit: () => orPropose(t.copying.start, "memory"),
  async run({ memory_id, values: { title } }) {
    const copy = await remember({ copy_of: memory_id, title, source_refs: [pageSource()] });
    go(`/memories/${copy.memory_id}`);
    return copy;
  },
  outcome: () => "",
};

/** An attachment has no editor, where other titles are changed. @type {Act} */
const renaming = {
  about: () => t.attachments.aboutRenaming,
  Fields: ({ bind }) => h(Field, { ...bind("title"), type: "text" }),
  blames: { title: "title" },
  submit: () => orPropose(t.describing.submit, "change"),
  async run(asked) {
    const { content } = await readMemory(asked);
    return correct(asked, { title: asked.values.title, content, source_refs: [pageSource()] });
  },
  outcome: () => t.describing.done,
};

/** @type {Record<string, Act>} */
export const ACTS = {
  forget: forgetting,
  confirm: confirming,
  distinguish: distinguishing,
  copy: copying,
  describe: describing,
  rename: renaming,
  link: linking,
  unlink: unlinking,
  restore: restoring,
};

/** @param {Version} memory */
export const canConfirm = (memory) => may.write() && !isOutOfUse(memory) && !memory.basis_changed;

/**
 * The way is the source's category, unless a whole source or a link was typed.
 * @param {{ way?: string, witness?: string }} values
 */
function sourceIn({ way = "call", witness = "" }) {
  const typed = witness.trim();
  return !typed || /^[a-z]+:\S/.test(typed) ? typed : `${way}:${typed}`;
}
