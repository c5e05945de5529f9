// What Mnemo is, the way in, this week, and my workshops.

import { t, withEveryString } from "../app/i18n.js";
import { go } from "../app/router.js";
import { Button, ButtonLink, FormLink } from "../common/buttons.js";
import { useLoad } from "../common/hooks.js";
import { Icon } from "../common/icon.js";
import { Working } from "../common/layout.js";
import { classes, h, useState } from "../common/preact.js";
import { may } from "../mcp/access.js";
import { listWorkshops } from "../memories/memories.js";
import { storeExample, storeReleasedRotation } from "../workshop/model/example.js";
import { MyWorkshops, NeedingAttention } from "./lists.js";
import { FileInvitation, Templates } from "./starts.js";

const loadOverview = withEveryString(() => import("../schedule/overview.js"));

export function HomeView() {
  const { value: latest, error } = useLoad(() => listWorkshops(1), []);
  if (!latest && !error) return null;
  const isInUse = latest?.total_memories > 0;
  return [
    h(
      "section",
      { class: classes("hero stack", isInUse && "in-use") },
      h("h1", {}, t.home.title),
      h("p", { class: "lead" }, t.home.lead),
      // The examples act on what they have just stored, so they cannot wait for a review.
      may.writeDirectly() ? h(Examples, {}) : h(ProposeLink, {}),
    ),
    h(NeedingAttention, {}),
    isInUse && h(Overview, {}),
    h(MyWorkshops, {}),
    may.write() && [h(FileInvitation, {}), h(Templates, {})],
  ];
}

/** A first visit has no week to show, and does not fetch it. */
function Overview() {
  const { value: loaded } = useLoad(loadOverview, []);
  return loaded ? h(loaded.Overview, {}) : null;
}

function Examples() {
  const [isReleasing, setReleasing] = useState(false);
  const prepare = async () => go(`/workshops/${(await storeExample()).memory_id}`);
  async function openRotation() {
    setReleasing(true);
    go(`/workshops/${await storeReleasedRotation().finally(() => setReleasing(false))}`);
  }
  return [
    h(
      "div",
      { class: "actions" },
      h(
        Button,
        { id: "prepare", class: "primary large", onClick: prepare },
        t.home.prepare,
        h(Icon, { name: "arrow" }),
      ),
      h(Button, { id: "sick", class: "accent large", onClick: openRotation }, t.home.sick),
      h(ButtonLink, { id: "own", class: "large", to: "/workshops/new" }, t.home.own),
    ),
    h("p", { class: "muted" }, t.home.aboutExample),
    h("div", { role: "status" }, isReleasing && h(Working, {}, t.home.releasing)),
  ];
}

function ProposeLink() {
  const link = { id: "own", class: "primary large", to: "/workshops/new" };
  return h("div", { class: "actions" }, h(FormLink, link, t.propose.workshop));
}
