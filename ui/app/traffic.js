// The folded panel that shows the MCP messages as they were sent and received.

import { useListener, useSignals } from "../common/hooks.js";
import { Chip } from "../common/layout.js";
import { Folded } from "../common/lists.js";
import { h, useState } from "../common/preact.js";
import { exchanged } from "../mcp/client.js";
import { languageChanged, t } from "./i18n.js";

const KEPT = 40;

export function Traffic() {
  const [exchanges, setExchanges] = useState(/** @type {{ request: any, reply: any }[]} */ ([]));
  useSignals(languageChanged);
  useListener(exchanged, (exchange) => {
    if (!exchange.quiet) setExchanges((earlier) => [exchange, ...earlier].slice(0, KEPT));
  });
  return h(
    "details",
    { id: "traffic-panel" },
    h("summary", {}, t.traffic.title),
    h("p", { class: "muted" }, t.traffic.about(KEPT)),
    h(
      "ol",
      { class: "exchanges" },
      exchanges.map(({ request, reply }) => h(Exchange, { key: request, request, reply })),
    ),
  );
}

/** @param {{ request: any, reply: any }} props */
function Exchange({ request, reply }) {
  const name = [request.method, request.params?.name].filter(Boolean).join(" ");
  const refusal = reply?.result?._meta?.["mnemo/error"]?.code ?? reply?.error?.message;
  /** @param {string} label @param {unknown} value */
  const message = (label, value) => [
    h("p", { class: "label" }, label),
    h("pre", { lang: "en" }, value ? JSON.stringify(value, null, 2) : "–"),
  ];
  return h(
    "li",
    {},
    h(Folded, {
      summary: [h("code", {}, name), refusal && h(Chip, { tone: "bad" }, refusal)],
      content: () => [message(t.traffic.request, request), message(t.traffic.reply, reply)],
    }),
  );
}
