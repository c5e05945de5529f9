// A memory's versions, latest first, with what differed, their sources and their hashes.

import { formatInstant, t } from "../app/i18n.js";
import { briefIn } from "../briefs/brief.js";
import { structureIn } from "../briefs/structured.js";
import { Button, orPropose } from "../common/buttons.js";
import { useLoad } from "../common/hooks.js";
import { Chip, Section } from "../common/layout.js";
import { h, useMemo, useState } from "../common/preact.js";
import { may } from "../mcp/access.js";
import { call } from "../mcp/connection.js";
import { Authorship, isNamed } from "../team/authors.js";
import { ActForm, reveal, useAct } from "./acts/act-form.js";
import { DownloadButton, isAttachment } from "./attachments.js";
import { ChangeList, changesBetween, isCutJson, linksInWords } from "./changes.js";
import { Instant, Mark, SourceLinks, warningAbout } from "./marks.js";
import { readMemory } from "./memories.js";
import { gist } from "./memory-list.js";

/** @import { Children } from "../common/preact.js" */
/** @import { Change, Confirmation, Link, Memory, VersionRef } from "./types.js" */

const AT_A_TIME = 10;
const CHANGES_IN_SIGHT = 12;

/** @param {{ memory: VersionRef & { title: string } }} props The current version. */
export function Versions({ memory }) {
  const { memory_id, version: latest } = memory;
  const [wanted, setWanted] = useState(AT_A_TIME);
  const [unfolded, setUnfolded] = useState(/** @type {number[]} */ ([]));
  const [outcome, setOutcome] = useState("");
  const texts = useMemo(() => new Map(), [memory_id]);
  const { value: chain } = useLoad(
    // With the one before the oldest, which it is compared with.
    () => readHistory(memory_id, Math.max(1, latest - wanted), latest, unfolded, texts),
    [memory_id, latest, wanted, unfolded],
  );
  const act = useAct(`versions:${memory_id}`, (opener, done = "") => {
    setOutcome(done);
    reveal(done ? "#restored" : `#${opener}`);
  });
  if (!chain) return null;

  /** @param {Link} link */
  function goingBackTo({ version }) {
    const id = `restore-${version}`;
    if (act.asked?.opener === id) return h(ActForm, { act });
    const onClick = () => act.open("restore", memory, { opener: id, values: { version } });
    const label = orPropose(t.restoring.start, "restoring");
    const named = { id, "aria-label": t.labelled(label, t.versions.number(version)) };
    return h("p", {}, h(Button, { ...named, class: "small", icon: "undo", onClick }, label));
  }

  /** @param {Link} link */
  const earlierFile = (link) =>
    h(DownloadButton, {
      id: `download-${link.version}`,
      class: "small",
      "aria-label": t.labelled(t.attachments.download, t.versions.number(link.version)),
      memoryId: memory_id,
      version: link,
    });

  const shown = chain.slice(0, wanted);
  return h(
    Section,
    { id: "versions", title: t.versions.title },
    h("p", { id: "restored", class: "note good" }, outcome),
    h(
      "ol",
      { class: "versions" },
      shown.map((link, index) =>
        h(
          Item,
          {
            key: link.version,
            link,
            previous: chain[index + 1],
            onUnfold: () => setUnfolded([...unfolded, link.version]),
          },
          link.status === "superseded" && isAttachment(link) && h("p", {}, earlierFile(link)),
          link.status === "superseded" && may.write() && goingBackTo(link),
        ),
      ),
    ),
    shown.length < chain.length &&
      h(
        "p",
        {},
        h(
          Button,
          { id: "earlier", onClick: () => setWanted(wanted + AT_A_TIME) },
          t.versions.earlier,
        ),
      ),
    h("p", { class: "muted" }, t.versions.sourcesAreDeclared),
  );
}

/**
 * The versions from `last` down to `first`, with the whole text of JSON and of those `unfolded`.
 * @param {string} memory_id
 * @param {number} first
 * @param {number} last
 * @param {number[]} unfolded
 * @param {Map<number, Memory>} texts Those read so far: a version's text never changes.
 */
async function readHistory(memory_id, first, last, unfolded, texts) {
  /** @type {Link[]} */
  const chain = [];
  for (let offset = first - 1; offset < last; offset += AT_A_TIME + 1) {
    const limit = Math.min(AT_A_TIME + 1, last - offset);
    chain.push(...(await call("history", { memory_id, offset, limit })).chain);
  }

  /** @param {Link} link */
  async function completed(link) {
    const { version, truncated } = link;
    if (!truncated || !(isCutJson(link) || unfolded.includes(version))) return link;
    const whole = texts.get(version) ?? (await readMemory({ memory_id, version }));
    texts.set(version, whole);
    const { title, content, source_refs } = whole;
    return { ...link, title, content, source_refs, truncated: false };
  }

  return Promise.all(chain.toReversed().map(completed));
}

/** @param {{ link: Link, previous?: Link, onUnfold: () => void, children?: Children }} props */
function Item({ link, previous, onUnfold, children }) {
  const { version, status } = link;
  return h(
    "li",
    { class: status },
    h(
      "p",
      { class: "card-head" },
      h("strong", {}, t.versions.number(version)),
      status === "current"
        ? h(Chip, { tone: "good" }, t.versions.current)
        : h(Mark, { memory: link }),
      h(Instant, { at: link.recorded_at }),
    ),
    h(WhatItSays, { link, previous }),
    h(LinksChanged, { link, previous }),
    link.truncated && h("p", {}, h(Button, { onClick: onUnfold }, t.versions.showWhole)),
    status === "revoked" && h("p", { class: "muted" }, warningAbout(link)),
    h(Authorship, link),
    h(SourceLinks, { sources: link.source_refs }),
    link.confirmed_by.map((each) => h(Confirmed, { key: each.confirmation_id, ...each })),
    h(Hashes, link),
    children,
  );
}

/** @param {{ link: Link, previous?: Link }} props */
function WhatItSays({ link, previous }) {
  const changes = previous && link.content && changesBetween(previous, link);
  if (changes) return h(FoldedChanges, { changes });
  const isNote = link.content && !briefIn(link) && !structureIn(link);
  if (!isNote) return h("p", {}, gist(link));
  const isRenamed = previous?.title && previous.title !== link.title;
  return [
    isRenamed && h("p", {}, t.labelled(t.fields.title, `${previous.title} → ${link.title}`)),
    h("p", { class: "as-written" }, gist(link)),
  ];
}

/** An import changes a line for each person, which would bury the other versions. @param {{ changes: Change[] }} props */
function FoldedChanges({ changes }) {
  const list = h(ChangeList, { changes });
  if (changes.length <= CHANGES_IN_SIGHT) return list;
  return h("details", { class: "more" }, h("summary", {}, t.versions.many), list);
}

/** @param {{ link: Link, previous?: Link }} props */
function LinksChanged({ link, previous }) {
  const [before, after] = [previous, link].map((each) => linksInWords(each?.links));
  if (before === after || !link.content || link.truncated || previous?.truncated) return null;
  return h(ChangeList, { changes: [{ label: t.links.title, before, after: after || "–" }] });
}

/** @param {Confirmation} props */
function Confirmed({ status, confirmed_at, source_refs, written_by, distinct_from }) {
  const when = formatInstant(confirmed_at);
  const act = distinct_from ? t.distinguishing.recorded : t.trust.confirmation;
  const name = act(isNamed(written_by) ? `${when} (${written_by})` : when);
  const label = status === "standing" ? name : t.trust.withdrawn(name);
  return h(SourceLinks, { sources: source_refs, label });
}

/** @param {Link} props */
function Hashes({ version, entry_hash, prev_hash }) {
  /** @param {string} label @param {string} hash */
  const named = (label, hash) => [t.labelled(label, ""), h("code", {}, hash)];
  return h(
    "details",
    { id: `hashes-${version}`, class: "hashes" },
    h("summary", { id: `hash-${version}` }, named(t.versions.hash, entry_hash.slice(0, 12))),
    h("p", {}, named(t.versions.thisHash, entry_hash)),
    version > 1 && h("p", {}, named(t.versions.previousHash, prev_hash)),
  );
}

export { changesBetween, readable } from "./changes.js";
