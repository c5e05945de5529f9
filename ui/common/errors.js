// @ts-nocheck
// The server's refusals in the page's language, from their codes and figures.

import { t } from "../app/i18n.js";
import { may, member } from "../mcp/access.js";
import { denial } from "./rule-texts.js";

/** @typedef {Error & { code?: string, details?: any }} Failure */

export function explain(error) {
  const problems = error.details?.problems?.map((problem) =>
    t.labelled(nameOfField(problem.field), explainProblem(problem)),
  );
  if (problems?.length) return problems.join(" ");
  if (error.code === "Revoked") {
    const { source, reason } = error.details;
    return `${t.sources.wasRevoked(source, reason)} ${t.sources.nothingMayUseIt}`;
  }
  if (error.details?.auth_required) return t.errors.needsAuth;
  if (error.code === "Proposed") return aboutProposing();
  if (error.code === "RuleDenied") return error.details.rules.map(denial).join(" ");
  if (!Object.hasOwn(t.errors.codes, error.code)) console.error(error);
  return t.errors.codes[error.code] ?? t.errors.unexpected;
}

export function aboutProposing() {
  const who = may.review() ? "byAnother" : member ? "byACurator" : "byTheOperator";
  return `${t.inbox.proposed} ${t.inbox[who]}`;
}

/** A path such as `activities[2].minutes` is told step by step, and counted from 1. */
function nameOfField(path) {
  const step = (name) => (/^\d+$/.test(name) ? Number(name) + 1 : (t.fields[name] ?? name));
  return (path.match(/[^.[\]]+/g) ?? []).map(step).join(" · ");
}

export function explainProblem(problem) {
  return (t.errors.rules[problem.rule] ?? t.errors.rules.other)(problem);
}
