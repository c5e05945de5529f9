// What the assistant does with plain memories.

import { t } from "../i18n.js";
import { call } from "../mcp/connection.js";
import * as memories from "../model/memories.js";
import { warningAbout } from "../parts/marks.js";
import { gist } from "../parts/memory-list.js";
import { confirm, oneOf } from "./questions.js";

const TITLE_LENGTH = 60;
const QUOTE_LENGTH = 280;

export function remember({ text }) {
  const title = shorten(
    text.replace(/^./u, (first) => first.toUpperCase()).replace(/\.$/, ""),
    TITLE_LENGTH,
  );
  return confirm(t.assistant.askRemember(text), async () => {
    await memories.remember({
      title,
      content: text,
      source_refs: [memories.pageSource("assistant")],
    });
    return { text: t.assistant.remembered(title) };
  });
}

export async function recall({ query }) {
  const { results, related } = await call("recall", { query, limit: 3 });
  const quote = (hit) =>
    [
      t.assistant.quote(hit.title, shorten(gist(hit)), hit.version, hit.source_refs),
      warningAbout(hit),
    ]
      .filter(Boolean)
      .join("\n");
  if (results.length) return { text: results.map(quote).join("\n\n") };
  const nothing = t.assistant.nothingAbout(query);
  return {
    text: related.length ? `${nothing} ${t.assistant.closest}\n${quote(related[0])}` : nothing,
  };
}

export function forget({ about }) {
  return withMemory(about, (memory) =>
    confirm(t.assistant.askForget(memory.title, shorten(gist(memory), QUOTE_LENGTH)), async () => {
      await memories.forget(memory, t.assistant.forgetReason);
      return { text: t.assistant.forgotten(memory.title) };
    }),
  );
}

export async function withMemory(about, goOn) {
  const { results } = await call("recall", { query: about, limit: 20 });
  if (!results.length) return { text: t.assistant.nothingAbout(about) };
  return oneOf(results, (memory) => shorten(gist(memory), TITLE_LENGTH), goOn);
}

export function shorten(text, length = QUOTE_LENGTH) {
  const letters = [...text];
  return letters.length <= length
    ? text
    : `${letters
        .slice(0, length)
        .join("")
        .replace(/\s+\S*$/, "")}…`;
}
