import { language } from "../app/i18n.js";
import { detailsOf } from "../briefs/contents.js";
import { Elements } from "../common/legacy.js";
import { h, useMemo } from "../common/preact.js";

/** @param {{ version: { content: string }, id: string }} props */
export function Contents({ version, id }) {
  const nodes = useMemo(() => detailsOf(version, id), [version.content, language]);
  return nodes ? h(Elements, { nodes }) : null;
}

/** @param {{ content: string }} version */
export const hasContents = (version) => Boolean(detailsOf(version, "contents"));
