// People in rounds of choices: how well their wishes are met, and moving them by hand.

import { formatList, t } from "../../app/i18n.js";
import { go } from "../../app/router.js";
import { placesByRank, rankName } from "../../workshop/people/satisfaction.js";
import { seating } from "../../workshop/people/seating.js";
import { describePlan } from "./describing.js";
import { after } from "./replies.js";

/** @import { Reply, Request } from "./types.js" */

/** @param {Request} request @returns {Reply} */
export function wishes({ workshop }) {
  if (!workshop.plan?.satisfaction) return describePlan(workshop);
  const lines = placesByRank(workshop.plan).map(({ rank, places }) =>
    t.labelled(rankName(rank), t.people.places(places)),
  );
  return { text: [t.people.satisfaction, ...lines].join("\n") };
}

/** One move may displace others, so the plan's own sheet asks. @param {Request} request @returns {Reply} */
export function seat({ workshop, meaning: { names = [], activity, round, what_if } }) {
  const { plan } = workshop;
  if (plan?.status !== "ready") return after(t.assistant.noTimetable, describePlan(workshop));
  const runs = plan.sessions.filter((each) => each.round === Number(round));
  const found = names.flatMap((name) => plan.people?.filter((each) => each.name === name) ?? []);
  const [from, other] = found.map(({ choice_sessions }) =>
    runs.find(({ id }) => choice_sessions.includes(id)),
  );
  const to = activity ? runs.find(({ title }) => title === activity) : other;
  // Two people may have one name.
  if (found.length !== names.length || !from || !to) return { text: t.assistant.useTheTable };
  if (from === to) return { text: t.assistant.alreadyIn(formatList(names), to.title) };
  go(`/workshops/${workshop.id}`);
  workshop.tryOut({ ...seating(plan, found[0], to, found[1]), looksOnly: what_if });
  return { text: t.assistant.seeTheSheet };
}
