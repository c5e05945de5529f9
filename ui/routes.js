// Every view of the page. A new one is a module in views/ and a row here; a row with `tab` is
// also listed in the header, under the name that `t.tabs` gives its section.

import { TEMPLATES } from "./model/example.js";
import { onDemand } from "./on-demand.js";
import { homeView } from "./views/home.js";

const decision = onDemand(() => import("./views/decision.js"));
const decisions = onDemand(() => import("./views/decisions.js"));
const edit = onDemand(() => import("./views/edit.js"));
const files = onDemand(() => import("./views/import.js"));
const memories = onDemand(() => import("./views/memories.js"));
const memory = onDemand(() => import("./views/memory.js"));
const review = onDemand(() => import("./views/review.js"));
const source = onDemand(() => import("./views/source.js"));
const workshop = onDemand(() => import("./views/any-workshop.js"));

const from = (module, name) => async () => (await module())[name];

export const ROUTES = [
  { path: "/", section: "workshops", load: () => homeView, tab: true },
  { path: "/workshops/new", section: "workshops", load: from(edit, "newWorkshopView") },
  ...TEMPLATES.map((name) => ({
    path: `/templates/${name}/new`,
    section: "workshops",
    load: async () => (await edit()).templateView(name),
  })),
  { path: "/import/new", section: "workshops", load: from(edit, "startedWorkshopView") },
  { path: "/import", section: "workshops", load: from(files, "importView") },
  { path: "/import/:id", section: "workshops", load: from(files, "importView") },
  { path: "/workshops/:id", section: "workshops", load: from(workshop, "anyWorkshopView") },
  { path: "/workshops/:id/edit", section: "workshops", load: from(edit, "editView") },
  { path: "/memories", section: "memories", load: from(memories, "memoriesView"), tab: true },
  { path: "/memories/new", section: "memories", load: from(edit, "newMemoryView") },
  { path: "/memories/:id", section: "memories", load: from(memory, "memoryView") },
  { path: "/memories/:id/edit", section: "memories", load: from(edit, "editView") },
  { path: "/review", section: "memories", load: from(review, "reviewView") },
  { path: "/decisions", section: "decisions", load: from(decisions, "decisionsView"), tab: true },
  { path: "/decisions/:name", section: "decisions", load: from(decision, "decisionView") },
  { path: "/sources/:name", section: "decisions", load: from(source, "sourceView") },
];
