// Every view of the page. A new one is a module in views/ and a row here; a row whose `tab`
// says so is also listed in the header, under the name that `t.tabs` gives its section.

import { withEveryString } from "./i18n.js";
import { may } from "./mcp/access.js";
import { hasInbox } from "./model/inbox.js";
import { TEMPLATES } from "./model/workshop/example.js";
import { homeView } from "./views/home.js";

const decision = withEveryString(() => import("./views/decision.js"));
const decisions = withEveryString(() => import("./views/decisions.js"));
const edit = withEveryString(() => import("./views/edit.js"));
const files = withEveryString(() => import("./views/import.js"));
const inbox = withEveryString(() => import("./views/inbox.js"));
const memories = withEveryString(() => import("./views/memories.js"));
const memory = withEveryString(() => import("./views/memory.js"));
const proposal = withEveryString(() => import("./views/proposal.js"));
const review = withEveryString(() => import("./views/review.js"));
const signIn = withEveryString(() => import("./views/sign-in.js"));
const source = withEveryString(() => import("./views/source.js"));
const workshop = withEveryString(() => import("./views/workshop.js"));

const always = () => true;
const from = (module, name) => async () => (await module())[name];

const writing = (path, section, load) => ({ path, section, load, needs: may.write });

export const SIGN_IN = { path: "", load: from(signIn, "signInView") };

export const ROUTES = [
  { path: "/", section: "workshops", load: () => homeView, tab: always },
  writing("/workshops/new", "workshops", from(edit, "newWorkshopView")),
  writing("/workshops/:name/new", "workshops", from(edit, "newWorkshopView")),
  ...TEMPLATES.map((name) =>
    writing(`/templates/${name}/new`, "workshops", async () => (await edit()).templateView(name)),
  ),
  writing("/import/new", "workshops", from(edit, "startedWorkshopView")),
  writing("/import", "workshops", from(files, "importView")),
  writing("/import/:id", "workshops", from(files, "importView")),
  { path: "/workshops/:id", section: "workshops", load: from(workshop, "workshopView") },
  writing("/workshops/:id/edit", "workshops", from(edit, "editView")),
  { path: "/memories", section: "memories", load: from(memories, "memoriesView"), tab: always },
  writing("/memories/new", "memories", from(edit, "newMemoryView")),
  { path: "/memories/:id", section: "memories", load: from(memory, "memoryView") },
  writing("/memories/:id/edit", "memories", from(edit, "editView")),
  { path: "/review", section: "memories", load: from(review, "reviewView") },
  { path: "/decisions", section: "decisions", load: from(decisions, "decisionsView"), tab: always },
  { path: "/decisions/:name", section: "decisions", load: from(decision, "decisionView") },
  { path: "/sources/:name", section: "decisions", load: from(source, "sourceView") },
  { path: "/inbox", section: "inbox", load: from(inbox, "inboxView"), tab: hasInbox },
  writing("/inbox/:name/edit", "inbox", from(edit, "takenUpView")),
  { path: "/inbox/:name", section: "inbox", load: from(proposal, "proposalView") },
];
