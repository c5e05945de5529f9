// @ts-nocheck
// The two questions that the assistant asks: "shall I?" and "which one?".

import { t } from "../app/i18n.js";
import { may, member, onlyProposes } from "../mcp/access.js";
import { orPropose } from "../common/controls.js";

export const MAX_LISTED = 6;

/** The reply to a request that the person's role does not allow. */
export function notAllowed() {
  return { text: t.team.assistantCannot(t.team.roles[member.role]) };
}

/** Every such question is about a write. */
export function confirm(text, run, ...alternatives) {
  if (!may.write()) return notAllowed();
  const no = { label: t.assistant.no, meaning: "no", run: () => ({ text: t.assistant.leftAlone }) };
  return {
    text: onlyProposes() ? `${t.propose.assistantWill} ${text}` : text,
    options: [
      { label: orPropose(t.assistant.yes), meaning: "yes", run },
      no,
      ...alternatives.filter(Boolean),
    ],
  };
}

/** Go on with the only memory, or ask which of several is meant. */
export function oneOf(memories, describe, goOn, question = t.assistant.whichOne) {
  if (memories.length === 1) return goOn(memories[0]);
  return listOf(memories, describe, goOn, question);
}

export function listOf(memories, describe, goOn, question) {
  const listed = memories.slice(0, MAX_LISTED);
  const lines = listed.map(
    (memory, index) => `${index + 1}. ${memory.title} (${describe(memory)})`,
  );
  const more = memories.length > listed.length ? [t.assistant.andOthers] : [];
  return {
    text: [question, ...lines, ...more].join("\n"),
    options: listed.map((memory, index) => ({
      label: `${index + 1}. ${memory.title}`,
      name: memory.title,
      run: () => goOn(memory),
    })),
  };
}
