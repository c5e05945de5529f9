// A workshop's address shows the view for the kind of brief that it has now.

import { anyWorkshopOf } from "../model/any-workshop.js";
import { fullWorkshopView } from "./full-workshop.js";
import { workshopView } from "./workshop.js";

export function anyWorkshopView(element, id) {
  let shown = null;
  let closed = false;

  async function refresh() {
    const workshop = await anyWorkshopOf(id);
    if (closed) return;
    if (workshop !== shown?.workshop) {
      shown?.view.close();
      const view = workshop.isFull
        ? fullWorkshopView(element, workshop)
        : workshopView(element, id);
      shown = { workshop, view };
    }
    await shown.view.refresh();
  }

  function close() {
    closed = true;
    shown?.view.close();
  }

  return { refresh, close };
}
