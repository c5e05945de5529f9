// Which field shows each problem that the server reports.

import { t } from "../../app/i18n.js";
import { explainProblem } from "../../common/errors.js";

/** @import { Spec, Specs } from "../types.js" */
/** @typedef {{ field: string, rule: string, max?: number }} Problem */

/** @param {string} field @param {string} path */
export function isUnder(field, path) {
  return field === path || field.startsWith(`${path}.`) || field.startsWith(`${path}[`);
}

/** @param {Specs} specs */
export const present = (specs) => /** @type {Spec[]} */ (specs.filter(Boolean));

/** The spec that is nearest to a problem, if any holds it. @param {Problem} problem @param {Spec[]} specs */
export function ownerOf({ field }, specs) {
  const holds = (/** @type {Spec} */ spec) =>
    "items" in spec
      ? field === spec.path || spec.items.some(({ path }) => isUnder(field, path))
      : isUnder(field, spec.path);
  return specs.filter(holds).sort((a, b) => b.path.length - a.path.length)[0];
}

/** For a list, whose size is counted in items and not in characters. @param {Problem} problem @returns {string} */
export function explainOfList(problem) {
  if (problem.rule === "blank") return t.structure.tooFew;
  const isTooLong = problem.rule === "too_large" && problem.max;
  return isTooLong ? t.structure.tooMany(problem.max) : explainProblem(problem);
}
