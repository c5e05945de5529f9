// @ts-nocheck
// What a rule says. Its message stays in its author's words; the rest is in the page's language.

import { formatDay, t } from "../app/i18n.js";

// The sentences of `core/rules/evaluate.py` and `subjects.py`. Any other is shown as it comes.
const FINDING = /Rule "(.+?)"(?:: (.*?)|\.)(?: \[(".*)\])?$/;
const FACT =
  /^"(.*?)"? \(\S+, version \d+\)(?:, last written or confirmed on ([\d-]+))?(?:, (\w+))?$/;
const CHANGE = /^".*" goes from /;
const OTHERS = /^and ([\d,]+) more$/;

export function denial({ name, message, because = [] }) {
  return [t.rules.denied(name), message, concerned(because)].filter(Boolean).join(" ");
}

/** A warning or a reason for a review, which may come from a rule. */
export function reworded(text) {
  return text.replace(FINDING, (_, name, message, because) => {
    const rule = t.rules.named(name);
    const facts = concerned(because?.split(/; (?="|and [\d,]+ more$)/) ?? []);
    return [message ? t.labelled(rule, message) : `${rule}.`, facts].filter(Boolean).join(" ");
  });
}

/** Changed values are left out: the form or the difference shows them, under their own labels. */
function concerned(because) {
  const facts = because.filter((each) => !CHANGE.test(each));
  if (facts.every((each) => OTHERS.test(each))) return "";
  return t.labelled(t.rules.concerns, `${facts.map(fact).join(", ")}.`);
}

function fact(text) {
  const [, others] = text.match(OTHERS) ?? [];
  if (others) return t.rules.others(others.replaceAll(",", ""));
  const [, title, day, trust] = text.match(FACT) ?? [];
  if (title === undefined) return text;
  const details = [day && t.rules.checkedOn(formatDay(day)), t.trust.levels[trust]?.toLowerCase()];
  const known = details.filter(Boolean).join(", ");
  return known ? `${title} (${known})` : title;
}
