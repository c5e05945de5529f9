// Every view of the page. A view is a component, which gets the `id` and `name` of its address.

import * as home from "../home/view.js";
import { may } from "../mcp/access.js";
import { hasInbox } from "../team/inbox.js";
import { withEveryString } from "./i18n.js";

/** @import { Route } from "./router.js" */

const decision = withEveryString(() => import("../decisions/decision-view.js"));
const decisions = withEveryString(() => import("../decisions/decisions-view.js"));
const edit = withEveryString(() => import("../editor/view.js"));
const files = withEveryString(() => import("../import/view.js"));
const inbox = withEveryString(() => import("../team/inbox-view.js"));
const memories = withEveryString(() => import("../memories/memories-view.js"));
const memory = withEveryString(() => import("../memories/memory-view.js"));
const proposal = withEveryString(() => import("../team/proposal-view.js"));
const resource = withEveryString(() => import("../resources/resource-view.js"));
const resources = withEveryString(() => import("../resources/resources-view.js"));
const review = withEveryString(() => import("../review/view.js"));
const signIn = withEveryString(() => import("../team/sign-in-view.js"));
const source = withEveryString(() => import("../decisions/source-view.js"));
const workshop = withEveryString(() => import("../workshop/view.js"));

const always = () => true;

/** @param {() => any} module @param {string} name @returns {Route["load"]} */
function from(module, name) {
  return async () => (await module())[name];
}

/** @param {string} path @param {string} section @param {Route["load"]} load @returns {Route} */
const writing = (path, section, load) => ({ path, section, load, needs: may.write });

/** @type {Route} */
export const SIGN_IN = { path: "", load: from(signIn, "SignInView") };

/** @type {Route[]} */
export const ROUTES = [
  { path: "/", section: "workshops", load: from(() => home, "HomeView"), tab: always },
  writing("/workshops/new", "workshops", from(edit, "NewWorkshopView")),
  writing("/workshops/:name/new", "workshops", from(edit, "NewWorkshopView")),
  writing("/templates/:name/new", "workshops", from(edit, "TemplateView")),
  writing("/import/new", "workshops", from(edit, "StartedWorkshopView")),
  writing("/import", "workshops", from(files, "ImportView")),
  writing("/import/:id", "workshops", from(files, "ImportView")),
  { path: "/workshops/:id", section: "workshops", load: from(workshop, "WorkshopView") },
  writing("/workshops/:id/edit", "workshops", from(edit, "EditView")),
  { path: "/resources", section: "resources", load: from(resources, "ResourcesView"), tab: always },
  { path: "/resources/:id", section: "resources", load: from(resource, "ResourceView") },
  { path: "/memories", section: "memories", load: from(memories, "MemoriesView"), tab: always },
  writing("/memories/new", "memories", from(edit, "NewMemoryView")),
  { path: "/memories/:id", section: "memories", load: from(memory, "MemoryView") },
  writing("/memories/:id/edit", "memories", from(edit, "EditView")),
  writing("/resources/:name/new", "resources", from(edit, "NewResourceView")),
  writing("/resources/:id/edit", "resources", from(edit, "EditResourceView")),
  { path: "/review", section: "memories", load: from(review, "ReviewView") },
  { path: "/decisions", section: "decisions", load: from(decisions, "DecisionsView"), tab: always },
  { path: "/decisions/:name", section: "decisions", load: from(decision, "DecisionView") },
  { path: "/sources/:name", section: "decisions", load: from(source, "SourceView") },
  { path: "/inbox", section: "inbox", load: from(inbox, "InboxView"), tab: hasInbox },
  writing("/inbox/:name/edit", "inbox", from(edit, "TakenUpView")),
  { path: "/inbox/:name", section: "inbox", load: from(proposal, "ProposalView") },
];
