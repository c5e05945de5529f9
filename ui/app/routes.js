// @ts-nocheck
// Every view of the page. A new one is a module in views/ and a row here; a row whose `tab`
// says so is also listed in the header, under the name that `t.tabs` gives its section.

import { withEveryString } from "./i18n.js";
import { may } from "../mcp/access.js";
import { hasInbox } from "../team/inbox.js";
import { TEMPLATES } from "../workshop/model/example.js";
import { homeView } from "../home/view.js";

const decision = withEveryString(() => import("../decisions/decision-view.js"));
const decisions = withEveryString(() => import("../decisions/decisions-view.js"));
const edit = withEveryString(() => import("../editor/view.js"));
const files = withEveryString(() => import("../import/view.js"));
const inbox = withEveryString(() => import("../team/inbox-view.js"));
const memories = withEveryString(() => import("../memories/memories-view.js"));
const memory = withEveryString(() => import("../memories/memory-view.js"));
const proposal = withEveryString(() => import("../team/proposal-view.js"));
const review = withEveryString(() => import("../review/view.js"));
const signIn = withEveryString(() => import("../team/sign-in-view.js"));
const source = withEveryString(() => import("../decisions/source-view.js"));
const workshop = withEveryString(() => import("../workshop/view.js"));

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
