// What Mnemo is, the way in, and my workshops.

import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { Button, ButtonLink, FormLink } from "../common/buttons.js";
import { Icon } from "../common/icon.js";
import { Working } from "../common/layout.js";
import { h, useState } from "../common/preact.js";
import { may } from "../mcp/access.js";
import { storeExample, storeReleasedRotation } from "../workshop/model/example.js";
import { MyWorkshops, NeedingAttention } from "./lists.js";
import { FileInvitation, Templates } from "./starts.js";

export function HomeView() {
  return [
    h(
      "section",
      { class: "hero stack" },
      h("h1", {}, t.home.title),
      h("p", { class: "lead" }, t.home.lead),
      // The examples act on what they have just stored, so they cannot wait for a review.
      may.writeDirectly() ? h(Examples, {}) : h(ProposeLink, {}),
    ),
    h(NeedingAttention, {}),
    h(MyWorkshops, {}),
    may.write() && [h(FileInvitation, {}), h(Templates, {})],
  ];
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
