// Every view of the page. A new one is a module in views/ and a row here; a row with `tab` is
// also listed in the header, under the name that `t.tabs` gives its section.

import { editView, newMemoryView, newWorkshopView } from "./views/edit.js";
import { homeView } from "./views/home.js";
import { memoriesView } from "./views/memories.js";
import { memoryView } from "./views/memory.js";
import { workshopView } from "./views/workshop.js";

export const ROUTES = [
  { path: "/", section: "workshops", view: homeView, tab: true },
  { path: "/workshops/new", section: "workshops", view: newWorkshopView },
  { path: "/workshops/:id", section: "workshops", view: workshopView },
  { path: "/workshops/:id/edit", section: "workshops", view: editView },
  { path: "/memories", section: "memories", view: memoriesView, tab: true },
  { path: "/memories/new", section: "memories", view: newMemoryView },
  { path: "/memories/:id", section: "memories", view: memoryView },
  { path: "/memories/:id/edit", section: "memories", view: editView },
];
