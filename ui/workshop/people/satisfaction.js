// How many got which choice, and how many friends are together. Every figure is the server's.

import { t } from "../../app/i18n.js";
import { h } from "../../common/preact.js";

/** @import { Plan } from "../model/types.js" */

const LAST_TONE = 3;

/** A rank in words. None is an activity that was not listed. @param {number} [rank] @returns {string} */
export const rankName = (rank) => (rank ? t.people.rank(rank) : t.people.unlisted);

/** The class that colours a rank. @param {number} [rank] */
export const rankTone = (rank) => (rank ? `rank-${Math.min(rank, LAST_TONE)}` : "unlisted");

/** The places at each rank, best first. Rank 0 is for what was not listed. @param {Plan} plan */
export function placesByRank({ satisfaction }) {
  const { by_rank = {}, unranked = 0 } = satisfaction ?? {};
  return [...Object.entries(by_rank), [0, unranked]]
    .map(([rank, places]) => ({ rank: Number(rank), places: Number(places) }))
    .filter(({ places }) => places > 0);
}

/** @param {{ plan: Plan }} props */
export function Satisfaction({ plan }) {
  if (!plan.satisfaction) return null;
  const { together_asked, together_kept } = plan.satisfaction;
  const ranks = placesByRank(plan);
  return h(
    "div",
    { id: "satisfaction", class: "checklist satisfaction" },
    h("h3", {}, t.people.satisfaction),
    ranks.length > 0 && [
      h(
        "div",
        { class: "shares", "aria-hidden": true },
        ranks.map(({ rank, places }) =>
          h("i", { class: rankTone(rank), style: { flexGrow: places } }),
        ),
      ),
      h(
        "ul",
        {},
        ranks.map(({ rank, places }) =>
          h("li", { class: rankTone(rank) }, t.labelled(rankName(rank), t.people.places(places))),
        ),
      ),
    ],
    together_asked > 0 && h("p", {}, t.people.together(together_kept, together_asked)),
  );
}
