// A plan's files: every format and document, for everyone or for one person, group or room.

import { t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { Icon } from "../../common/icon.js";
import { Working } from "../../common/layout.js";
import { h, useState } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { download } from "../plan/download.js";
import { AudienceSelect } from "./audience-select.js";
import { audiencesOf } from "./audiences.js";
import { documentsFor, FileSettings } from "./documents.js";

const USUAL = ["pdf", "ics", "xlsx"];

/**
 * Each button passes the gate, like the plan's own.
 * @param {{ workshop: import("../model/workshop.js").Workshop, plan: import("../model/types.js").Plan }} props
 */
export function Handouts({ workshop, plan }) {
  const [picked, pick] = useState("");
  const [isMaking, setMaking] = useState(false);
  const [settings, setSettings] = useState({ format: "pdf", paper: "a4", timezone: "" });
  if (!may.export()) return null;
  const audiences = audiencesOf(plan, workshop.planFacts);
  const isOffered = audiences.some(([, options]) => options.some(([value]) => value === picked));
  const audience = isOffered ? picked : undefined;

  /** @param {string} name A format, or with `isDocument` a document. */
  function button(name, isDocument = false) {
    const { title, about } = (isDocument ? t.formats.documents : t.formats.names)[name];
    const which = isDocument ? { document: name, format: settings.format } : { format: name };
    const { paper, timezone } = settings;
    function make() {
      setMaking(true);
      const wanted = { ...which, audience, paper, timezone: timezone || undefined };
      return download(workshop, plan, wanted).finally(() => setMaking(false));
    }
    return h(
      Button,
      { id: `download-${name}`, class: "format", onClick: make },
      h("span", {}, h(Icon, { name: "download" }), title),
      " ",
      h("small", {}, about),
    );
  }

  const others = Object.keys(t.formats.names).filter((name) => !USUAL.includes(name));
  return h(
    "div",
    { id: "handouts", role: "group", "aria-labelledby": "handouts-title" },
    h(
      "div",
      { class: "list-head" },
      h("h3", { id: "handouts-title" }, t.formats.title),
      audiences.length > 0 &&
        h(
          "p",
          { class: "for-whom" },
          h(AudienceSelect, { id: "audience", all: t.notices.everyone, audiences, audience, pick }),
        ),
    ),
    h(
      "div",
      { class: "formats" },
      USUAL.map((name) => button(name)),
    ),
    h(
      "details",
      { id: "documents", class: "more" },
      h("summary", { id: "more-documents" }, t.formats.oneAtATime),
      h(
        "div",
        { class: "formats" },
        documentsFor(audience, workshop.planFacts).map((name) => button(name, true)),
      ),
      h(FileSettings, { settings, onChange: setSettings }),
    ),
    h(
      "details",
      { id: "other-formats", class: "more" },
      h("summary", { id: "more-formats" }, t.formats.others),
      h(
        "div",
        { class: "formats" },
        others.map((name) => button(name)),
      ),
    ),
    isMaking && !workshop.working && h(Working, {}, t.formats.making),
  );
}
