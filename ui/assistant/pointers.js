// @ts-nocheck
// Requests that need a file or a form. The assistant opens the view, and writes nothing.

import { t } from "../app/i18n.js";
import { may } from "../mcp/access.js";
import { go, here } from "../app/router.js";
import { withWorkshop } from "./planning.js";
import { notAllowed } from "./questions.js";

export function importFile({ about }) {
  if (!may.write()) return notAllowed();
  const open = (id) => pointTo(id ? `/import/${id}` : "/import", t.assistant.pointers.import);
  return about ? withWorkshop(about, ({ id }) => open(id)) : open(here.id);
}

export function personal() {
  if (!may.export()) return notAllowed();
  return withWorkshop(undefined, () => ({ text: t.assistant.pointers.personal }));
}

export function why({ about }) {
  return withWorkshop(about, ({ plan: { last_release: last } }) =>
    last
      ? pointTo(`/decisions/${last.decision_id}`, t.assistant.pointers.why(last.release))
      : { text: t.assistant.pointers.notReleased },
  );
}

export const verify = () => pointTo("/decisions", t.assistant.pointers.verify);
export const distrust = () =>
  pointTo("/decisions", may.revoke() ? t.assistant.pointers.distrust : t.team.traceOnly);

function pointTo(path, text) {
  go(path);
  return { text };
}
