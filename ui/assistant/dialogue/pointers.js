// Requests that need a file or a form. The assistant opens the view, and writes nothing.

import { t } from "../../app/i18n.js";
import { go, here } from "../../app/router.js";
import { may } from "../../mcp/access.js";
import { notAllowed } from "./replies.js";

/** @import { Request } from "./types.js" */

/** A workshop is the file's destination only if it is named or on screen. @param {Partial<Request>} request */
export function importFile({ workshop, meaning }) {
  if (!may.write()) return notAllowed();
  const id = meaning?.names_it ? workshop?.id : here.id;
  return pointTo(id ? `/import/${id}` : "/import", t.assistant.pointers.import);
}

export function personal() {
  return may.export() ? { text: t.assistant.pointers.personal } : notAllowed();
}

/** @param {Request} request */
export function why({ workshop }) {
  const last = workshop.plan?.last_release;
  return last
    ? pointTo(`/decisions/${last.decision_id}`, t.assistant.pointers.why(last.release))
    : { text: t.assistant.pointers.notReleased };
}

export const verify = () => pointTo("/decisions", t.assistant.pointers.verify);
export const distrust = () =>
  pointTo("/decisions", may.revoke() ? t.assistant.pointers.distrust : t.team.traceOnly);

/** @param {string} path @param {string} text */
function pointTo(path, text) {
  go(path);
  return { text };
}
