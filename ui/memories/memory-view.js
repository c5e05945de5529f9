// One memory: what it says now, how far to trust it, what can be done to it, and its history.

import { t } from "../app/i18n.js";
import { Contents } from "../briefs/contents.js";
import { ONLY_FROM_FILES, RESOURCE_SCHEMA, ROSTER_SCHEMA } from "../briefs/structured.js";
import {
  BackLink,
  Button,
  ButtonLink,
  FormLink,
  ImportLink,
  orPropose,
} from "../common/buttons.js";
import { CannotShow } from "../common/failures.js";
import { useLoad } from "../common/hooks.js";
import { forThisTab } from "../common/kept.js";
import { Chip } from "../common/layout.js";
import { h, useState } from "../common/preact.js";
import { Dependants } from "../decisions/dependants.js";
import { decideOn } from "../decisions/new-decision.js";
import { may } from "../mcp/access.js";
import { call } from "../mcp/connection.js";
import { ReviewLink } from "../review/citation.js";
import { justSaved, OtherMemory, SavedNotice } from "../review/saved.js";
import { ActForm, reveal, useAct } from "./acts/act-form.js";
import { canConfirm } from "./acts/acts.js";
import { descriptionOf } from "./acts/describing.js";
import { DownloadButton, isAttachment } from "./attachments.js";
import { Links } from "./links.js";
import { isOutOfUse, Mark, MemoryLink, titleOf, warningAbout } from "./marks.js";
import { isWorkshop, pathOf, readMemory } from "./memories.js";
import { gist } from "./memory-list.js";
import { aboutTrust, TrustAndAge } from "./trust.js";
import { Versions } from "./versions.js";

/** @import { Acting } from "./acts/act-form.js" */
/** @import { Excerpt, Memory } from "./types.js" */

const MAX_NAMED = 20;
const MAX_QUERY = 200;
const USUAL_IMPORTANCE = 0.5;
const FROM_FILES = [ROSTER_SCHEMA, RESOURCE_SCHEMA, ...ONLY_FROM_FILES];

/** @param {{ id: string }} props */
export function MemoryView({ id }) {
  const { value, error } = useLoad(async () => {
    const memory = await readMemory({ memory_id: id });
    const basis = await Promise.all(memory.based_on.slice(0, MAX_NAMED).map(readMemory));
    return { memory, basis };
  }, [id]);
  if (!value) return error && h(CannotShow, { error });
  const { memory, basis } = value;
  const warning = memory.status !== "erased" && warningAbout(memory);
  return [
    forThisTab.get("reviewing")
      ? h(BackLink, { to: "/review" }, t.review.title)
      : h(BackLink, { to: "/memories" }, t.tabs.memories),
    h(
      "div",
      {},
      h("h1", { id: "title" }, titleOf(memory)),
      h("p", { class: "muted" }, h(Mark, { memory }), " ", h("code", {}, id)),
    ),
    h(SavedNotice, { memory }),
    h(Disputes, { memory }),
    warning &&
      h("p", { id: "warning", class: isOutOfUse(memory) ? "note bad" : "note warn" }, warning),
    h(
      "section",
      { class: "card stack" },
      h("p", { id: "content", class: "as-written" }, gist(memory)),
      memory.withheld &&
        h(
          "p",
          { id: "withheld", class: "muted" },
          isAttachment(memory) ? t.attachments.withheld : t.decisions.withheld,
        ),
      h(Traits, memory),
      h(Basis, { basis }),
      !isOutOfUse(memory) &&
        h(
          "div",
          { id: "trust" },
          h(TrustAndAge, { memory }),
          h("p", { class: "muted" }, aboutTrust(memory)),
        ),
      memory.status !== "erased" && h(Actions, { memory }),
      h(Contents, { version: memory, id: "content" }),
    ),
    h(Links, { memory }),
    h(Dependants, { memoryId: id }),
    h(Versions, { memory }),
  ];
}

/** It loads apart, since a search may be waiting for its model. @param {{ memory: Memory }} props */
function Disputes({ memory }) {
  const { value: others = [] } = useLoad(() => contradicting(memory), [memory.version]);
  return h(
    "div",
    { id: "disputes", class: "note warn remarks" },
    others.map((excerpt) => h(OtherMemory, { lead: t.saved.contradiction, excerpt })),
    others.length > 0 && h("p", {}, h(ReviewLink, {})),
  );
}

/** No tool lists one memory's contradictions, but a report on its title has them. @param {Memory} memory */
async function contradicting(memory) {
  const isTold = justSaved(memory)?.similar?.some(({ relation }) => relation === "contradiction");
  if (isTold || isOutOfUse(memory)) return [];
  const query = [...memory.title].slice(0, MAX_QUERY).join("");
  /** @type {{ conflicts: { first: Excerpt, second: Excerpt }[] }} */
  const { conflicts } = await call("report", { query });
  return conflicts.flatMap(({ first, second }) => {
    if (first.memory_id === memory.memory_id) return [second];
    return second.memory_id === memory.memory_id ? [first] : [];
  });
}

/** @param {Memory} props */
function Traits({ kind, tags, importance }) {
  const words = [
    kind !== "fact" && t.traits.kinds[kind],
    ...tags,
    importance !== USUAL_IMPORTANCE && t.traits.weight(Math.round(100 * importance)),
  ].filter(Boolean);
  if (!words.length) return null;
  return h(
    "p",
    { id: "traits", class: "card-head" },
    words.map((word) => h(Chip, {}, word)),
  );
}

/** @param {{ basis: Memory[] }} props */
function Basis({ basis }) {
  if (!basis.length) return null;
  const item = (/** @type {Memory} */ memory) =>
    h(
      "li",
      { key: memory.memory_id },
      h(MemoryLink, { memory }),
      ` · ${t.versions.number(memory.version)} `,
      h(Mark, { memory, ifReplaced: true }),
    );
  return h(
    "div",
    { id: "derived" },
    h("p", { class: "muted" }, t.versions.derivedFrom),
    h("ul", {}, basis.map(item)),
  );
}

/** @param {{ memory: Memory }} props */
function Actions({ memory }) {
  const { memory_id, version, status } = memory;
  const schema = memory.content_schema ?? "";
  const [outcome, setOutcome] = useState({ text: "", until: 0 });
  const act = useAct(memory_id, (opener, done) => {
    // Once it is forgotten, the whole page says so.
    const text = opener === "forget" ? "" : (done ?? "");
    setOutcome({
      text,
      until: ["describe", "link", "rename"].includes(opener) ? version + 1 : version,
    });
    reveal(text ? "#outcome" : `#${done ? "title" : opener}`);
  });
  const edit = isOutOfUse(memory) ? t.memory.bringBack : t.memory.correct;
  return [
    h(
      "div",
      { class: "actions" },
      isWorkshop(memory) &&
        h(ButtonLink, { id: "open-plan", to: pathOf(memory), class: "primary" }, t.memory.openPlan),
      h(DownloadButton, { id: "download", class: "primary", memoryId: memory_id, version: memory }),
      FROM_FILES.includes(schema) && h(ImportLink, { into: memory_id }, t.files.updateFromFile),
      !ONLY_FROM_FILES.includes(schema) &&
        h(
          FormLink,
          { id: "edit", to: `/memories/${memory_id}/edit`, icon: "edit" },
          orPropose(edit, "change"),
        ),
      canConfirm(memory) &&
        h(
          Button,
          { id: "confirm", icon: "check", onClick: () => act.open("confirm", memory) },
          t.confirming.start,
        ),
      may.write() &&
        status !== "retired" &&
        h(Button, { id: "forget", onClick: () => act.open("forget", memory) }, t.memory.forget),
    ),
    may.write() && !isOutOfUse(memory) && h(RareActions, { memory, act }),
    h(ActForm, { act }),
    h("p", { id: "outcome", class: "note good" }, version <= outcome.until && outcome.text),
  ];
}

/** @param {{ memory: Memory, act: Acting }} props */
function RareActions({ memory, act }) {
  const describe = () => act.open("describe", memory, { values: descriptionOf(memory) });
  const rename = () => act.open("rename", memory, { values: { title: memory.title } });
  const copy = () => act.open("copy", memory, { values: { title: t.copying.title(memory.title) } });
  return h(
    "details",
    { class: "more" },
    h("summary", { id: "more-actions" }, t.memory.more),
    h(
      "div",
      { class: "actions" },
      h(Button, { id: "describe", onClick: describe }, t.describing.start),
      isAttachment(memory) && h(Button, { id: "rename", onClick: rename }, t.attachments.rename),
      h(Button, { id: "link", onClick: () => act.open("link", memory) }, t.links.start),
      // A workshop is copied to another date, from its own view.
      !isWorkshop(memory) &&
        h(Button, { id: "copy", icon: "copy", onClick: copy }, t.copying.start),
      may.writeDirectly() &&
        h(Button, { id: "decide", onClick: () => decideOn(memory) }, t.deciding.onThis),
    ),
  );
}
