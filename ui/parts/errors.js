// The server's refusals in the page's language, from their codes and figures.

import { t } from "../i18n.js";

export function explain(error) {
  const problems = error.details?.problems?.map((problem) =>
    t.labelled(t.fields[problem.field] ?? problem.field, explainProblem(problem)),
  );
  if (problems?.length) return problems.join(" ");
  if (!Object.hasOwn(t.errors.codes, error.code)) console.error(error);
  return t.errors.codes[error.code] ?? t.errors.unexpected;
}

export function explainProblem(problem) {
  return (t.errors.rules[problem.rule] ?? t.errors.rules.other)(problem);
}
