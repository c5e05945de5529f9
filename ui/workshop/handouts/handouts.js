// A plan's files: every format, for everyone or for one person, group or room.

import { t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { Icon } from "../../common/icon.js";
import { Working } from "../../common/layout.js";
import { h, useState } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { download } from "../plan/download.js";
import { audiencesOf } from "./audiences.js";

const USUAL = ["pdf", "ics", "xlsx"];

/**
 * Each button passes the gate, like the plan's own.
 * @param {{ workshop: import("../model/workshop.js").Workshop, plan: import("../model/types.js").Plan }} props
 */
export function Handouts({ workshop, plan }) {
  const [picked, pick] = useState("");
  const [isMaking, setMaking] = useState(false);
  if (!may.export()) return null;
  const audiences = audiencesOf(plan, workshop.planFacts);
  const isOffered = audiences.some(([, options]) => options.some(([value]) => value === picked));
  const audience = isOffered ? picked : undefined;

  /** @param {string} format */
  function button(format) {
    const { title, about } = t.formats.names[format];
    function make() {
      setMaking(true);
      return download(workshop, plan, { format, audience }).finally(() => setMaking(false));
    }
    return h(
      Button,
      { id: `download-${format}`, class: "format", onClick: make },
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
      audiences.length > 0 && h(AudienceSelect, { audiences, audience, pick }),
    ),
    h("div", { class: "formats" }, USUAL.map(button)),
    h(
      "details",
      { id: "other-formats", class: "more" },
      h("summary", { id: "more-formats" }, t.formats.others),
      h("div", { class: "formats" }, others.map(button)),
    ),
    isMaking && !workshop.working && h(Working, {}, t.formats.making),
  );
}

/** @param {{ audiences: import("./audiences.js").Audiences, audience?: string, pick: (audience: string) => void }} props */
function AudienceSelect({ audiences, audience = "", pick }) {
  const option = (/** @type {string[]} */ [value, text]) => h("option", { value }, text);
  return h(
    "p",
    { class: "for-whom" },
    h("label", { for: "audience" }, t.formats.forWhom),
    h(
      "select",
      {
        id: "audience",
        value: audience,
        onInput: (/** @type {any} */ event) => pick(event.target.value),
      },
      option(["", t.notices.everyone]),
      audiences.map(([label, options]) => h("optgroup", { label }, options.map(option))),
    ),
  );
}
