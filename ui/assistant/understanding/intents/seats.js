// In a round of choices, two people trade places, or one goes to another activity.

import { namesOf, oneAmong } from "../slots/sessions.js";

/** @type {import("../types.js").Reader} */
export function seating(sentence, context) {
  const people = sentence.all("participant").map((term) => namesOf(term, context));
  const target = sentence.last("activity");
  const swaps = people.length === 2 && sentence.has("swap|switch");
  const goes = people.length === 1 && target && sentence.has("move|set|switch");
  if (!(swaps || goes) || sentence.has("absent|cancel|remove")) return undefined;
  const said = sentence.first("choice_round")?.names;
  const runs = (context.workshop?.sessions ?? []).filter(
    ({ title, round = "" }) =>
      round && (said?.includes(round) ?? true) && (swaps || target?.names?.includes(title)),
  );
  if (!runs.length) return undefined;
  const slots = [
    ...people.map((names) => oneAmong("who", names, context)),
    goes ? oneAmong("activity", target.names ?? [], context) : {},
    oneAmong(
      "round",
      runs.flatMap(({ round }) => round ?? []),
      context,
    ),
  ];
  const open = slots.find(({ ask }) => ask);
  if (open) return { intent: "seat", ...open };
  const [{ activity }, { round }] = slots.slice(-2);
  return { intent: "seat", names: slots.flatMap(({ who }) => who ?? []), activity, round };
}
