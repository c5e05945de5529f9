import { focusSoon } from "../common/focus.js";

/**
 * After a write: plans again, and leads the reader to what came of it.
 * @param {import("./model/workshop.js").Workshop} workshop
 */
export async function showOutcome(workshop) {
  await workshop.refresh();
  focusSoon("#outcome :is(#news, h2)", { scroll: "start" });
}
