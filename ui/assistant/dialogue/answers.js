// Answers about notes. Each is quoted from a memory and cited: the assistant composes none.

import { formatList, language, t } from "../../app/i18n.js";
import { go } from "../../app/router.js";
import { h } from "../../common/preact.js";
import { call } from "../../mcp/connection.js";
import { ChangeList, changesBetween } from "../../memories/changes.js";
import { MemoryLink, warningAbout } from "../../memories/marks.js";
import { gist } from "../../memories/memory-list.js";
import { isDue } from "../../memories/trust.js";
import { Citation, hasFields, ReviewLink, versionsQuoted } from "../../review/citation.js";

/** @import { Meaning, Reply } from "./types.js" */

const MAX_CITED = 3;
const MAX_CHANGES = 2;

/** @param {Meaning} meaning @returns {Promise<Reply>} */
export async function recall({ text: query = "" }) {
  /** @type {Record<string, any[]>} */
  const report = await call("report", { query, language, limit: MAX_CITED });
  const { findings, conflicts, gaps } = report;
  if (!findings.length) return nothingHeld(query);

  const sides = conflicts.flatMap(({ first, second, first_says, second_says }) => [
    { ...first, differing: first_says },
    { ...second, differing: second_says },
  ]);
  const versionOf = await versionsQuoted([...findings, ...sides]);
  const answering = [...new Set(findings.map(versionOf))];
  const opposing = [...new Set(sides.map(versionOf))].filter((each) => !answering.includes(each));
  const about = (/** @type {any} */ memory) => (/** @type {any} */ excerpt) =>
    versionOf(excerpt) === memory;
  const quoteOf = (/** @type {any} */ memory) => {
    const quotes = [...findings, ...sides].filter(about(memory)).map(({ quote }) => quote);
    return [...new Set(quotes)].join(" ");
  };
  const cite = (/** @type {any} */ memory) =>
    h(Citation, {
      memory,
      quote: quoteOf(memory),
      differing: sides.find(about(memory))?.differing,
    });
  const spoken = (/** @type {any} */ memory) => [
    t.labelled(memory.title, hasFields(memory) ? gist(memory) : quoteOf(memory)),
    `${t.trust.levels[memory.trust]}.`,
    isDue(memory) && `${t.trust.due}.`,
    warningAbout(memory),
  ];
  const earlier = await Promise.all(answering.map((memory) => whatChanged(memory, report.changes)));
  const lead = conflicts.length ? t.answers.disputed : t.answers.found;
  const missing = gaps.map(({ text }) => text.replace(" :", "\u00a0:"));
  return {
    text: [lead, [...answering, ...opposing].map(spoken), missing]
      .flat(2)
      .filter(Boolean)
      .join(" "),
    body: [
      h("p", {}, lead),
      answering.map((memory, index) => [cite(memory), earlier[index]]),
      opposing.length > 0 && [h("p", {}, t.answers.contradictedBy), opposing.map(cite)],
      missing.length > 0 && h("p", {}, missing.join(" ")),
      conflicts.length > 0 && h("p", {}, h(ReviewLink, {})),
    ],
  };
}

/** @param {any} memory @param {any[]} changes */
async function whatChanged(memory, changes) {
  const { memory_id, version } = memory;
  const own = changes.filter(({ after }) => after.memory_id === memory_id);
  if (!own.length) return null;
  if (hasFields(memory)) {
    const before = await call("get_memory", { memory_id, version: version - 1 });
    const fields = changesBetween(before, memory)?.slice(0, MAX_CHANGES);
    return (
      fields &&
      fields.length > 0 &&
      h("div", { class: "earlier" }, h(ChangeList, { changes: fields }))
    );
  }
  const line = (/** @type {any} */ { before, after }) =>
    before.quote
      ? h("li", {}, t.labelled(t.answers.before(before.version), ""), h("del", {}, before.quote))
      : h("li", {}, t.labelled(t.answers.added(after.version), after.quote));
  return h("ul", { class: "earlier" }, own.slice(0, MAX_CHANGES).map(line));
}

/** A weaker match is named and never quoted, so that it cannot pass for the answer. @param {string} query */
async function nothingHeld(query) {
  const { related, mode } = await call("recall", { query, limit: MAX_CITED });
  const nothing = (related.length ? t.answers.nothingSure : t.assistant.nothingAbout)(query);
  const text = mode === "keywords" ? `${nothing} ${t.answers.wordsOnly}` : nothing;
  const links = related.map((/** @type {any} */ memory) => h("li", {}, h(MemoryLink, { memory })));
  return {
    text,
    body: [
      h("p", {}, text),
      links.length > 0 && [h("p", {}, t.answers.weaker), h("ul", { class: "weaker" }, links)],
    ],
  };
}

export async function review() {
  const found = await call("check_memories", { limit: 1 });
  const counts = Object.entries(t.review.counts)
    .filter(([name]) => found[`total_${name}`])
    .map(([name, count]) => count(found[`total_${name}`]));
  if (!counts.length) return { text: `${t.review.nothing} ${t.review.checked(found.checked)}` };
  go("/review");
  const text = t.answers.toReview(formatList(counts));
  return { text, body: h("p", {}, text, " ", h(ReviewLink, {})) };
}
