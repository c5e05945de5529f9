// Live links: get one for the public or for one person, group or room; copy it, show it, end it.

import { language, t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { Dialog } from "../../common/dialog.js";
import { announce, focusOn } from "../../common/focus.js";
import { Section } from "../../common/layout.js";
import { h, useRef, useState } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { call } from "../../mcp/connection.js";
import { CopyButton } from "../copy-button.js";
import { AudienceSelect } from "../handouts/audience-select.js";
import { audiencesOf } from "../handouts/audiences.js";

/** @import { Workshop } from "../model/workshop.js" */
/** @typedef {{ url: string, calendar_url: string, works_only_here: boolean, notice: string, warnings: string[] }} Link */

const CAN_HAVE_A_LINK = /^(person|staff|group|room):/;

/** @param {{ workshop: Workshop }} props */
export function LiveLinks({ workshop }) {
  const plan = workshop.plan ?? workshop.finished;
  if (!plan?.release || !may.export()) return null;
  // While a plan waits for a choice it has no sessions, and links still show the released ones.
  const released = plan.sessions.length
    ? plan
    : { ...plan, sessions: plan.released_sessions ?? [] };
  /** @type {import("../handouts/audiences.js").Audiences} */
  const audiences = audiencesOf(released, workshop.planFacts).map(([label, options]) => [
    label,
    options.filter(([value]) => CAN_HAVE_A_LINK.test(value)),
  ]);
  return h(Panel, { key: workshop.id, memoryId: workshop.id, audiences });
}

/** @param {{ memoryId: string, audiences: import("../handouts/audiences.js").Audiences }} props */
function Panel({ memoryId, audiences }) {
  const [audience, setAudience] = useState("");
  const [got, setGot] = useState(/** @type {{ audience: string, link: Link } | null} */ (null));
  const [ending, setEnding] = useState(/** @type {"revoke" | "revoke_all" | null} */ (null));
  const [said, setSaid] = useState("");
  // A slow answer must not appear under the name that was chosen since.
  const link = got?.audience === audience ? got.link : null;
  const options = audiences.flatMap(([, each]) => each);
  const name = options.find(([value]) => value === audience)?.[1] ?? t.sharing.everyone;
  const share = (/** @type {object} */ more) =>
    call("share_workshop", { memory_id: memoryId, language, ...more });

  async function get() {
    setGot({ audience, link: await share({ audience: audience || undefined }) });
    setSaid("");
    announce(t.sharing.ready(name));
  }

  async function end() {
    const one = { revoke: true, audience: audience || undefined };
    const { notice } = await share(ending === "revoke" ? one : { revoke_all: true });
    setGot(null);
    setEnding(null);
    setSaid(notice);
    announce(notice);
    // After the dialog, which gives the focus back to a button that may be gone.
    setTimeout(() => focusOn(document.getElementById("get-link")));
  }

  return h(
    Section,
    { id: "sharing", title: t.sharing.title, class: "card" },
    h("p", { class: "muted" }, t.sharing.about),
    h(
      "div",
      { class: "share-row" },
      h(AudienceSelect, {
        id: "link-audience",
        all: t.sharing.everyone,
        audiences,
        audience,
        pick: setAudience,
      }),
      h(Button, { id: "get-link", onClick: get }, t.sharing.get),
    ),
    link && h(Shown, { key: link.url, link, name }),
    said && h("p", { id: "link-ended", class: "note" }, said),
    h(
      "details",
      { class: "more" },
      h("summary", { id: "end-links" }, t.sharing.ending),
      h(
        "div",
        { class: "share-row" },
        h(
          Button,
          { id: "revoke-link", onClick: () => setEnding("revoke") },
          t.sharing.revoke.title(name),
        ),
        h(
          Button,
          { id: "revoke-links", onClick: () => setEnding("revoke_all") },
          t.sharing.revoke_all.title(),
        ),
      ),
    ),
    ending &&
      h(
        Dialog,
        {
          id: "revoke-link-dialog",
          title: t.sharing[ending].title(name),
          onClose: () => setEnding(null),
        },
        h("p", {}, t.sharing[ending].about),
        h(
          "div",
          { class: "actions" },
          h(Button, { id: "confirm-revoke", class: "accent", onClick: end }, t.sharing.confirm),
          h(Button, { onClick: () => setEnding(null) }, t.sharing.keep),
        ),
      ),
  );
}

/** @param {{ link: Link, name: string }} props */
function Shown({ link, name }) {
  // The page may load only from its own server, which has the same links under its own name.
  const path = new URL(link.url).pathname;
  return h(
    "div",
    { id: "link", class: "shared-link" },
    !link.works_only_here &&
      h("img", { src: `${path}.svg`, alt: t.sharing.code(name), width: 176, height: 176 }),
    h(
      "div",
      { class: "stack" },
      h(Address, { id: "page", address: link.url, open: path }),
      h(Address, { id: "feed", address: link.calendar_url }),
      h("p", { class: link.works_only_here ? "note warn" : "muted" }, link.notice),
      link.warnings.map((warning) => h("p", { class: "note warn" }, warning)),
    ),
  );
}

/** @param {{ id: "page" | "feed", address: string, open?: string }} props */
function Address({ id, address, open }) {
  const text = useRef(/** @type {HTMLElement | null} */ (null));
  const label = t.sharing[id];
  return h(
    "div",
    { class: "share-row" },
    h("p", {}, h("b", {}, label), h("code", { id: `link-${id}`, ref: text }, address)),
    open &&
      h(
        "a",
        { id: "open-link", class: "button", href: open, target: "_blank", rel: "noreferrer" },
        t.sharing.open,
      ),
    h(CopyButton, { id: `copy-link-${id}`, icon: "copy", name: label, text: () => text.current }),
  );
}
