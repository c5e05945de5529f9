// @ts-nocheck
// The folded panel that shows the MCP messages as they were sent and received.

import { h, render } from "../common/dom.js";
import { languageChanged, t } from "./i18n.js";
import { exchanged } from "../mcp/client.js";

const KEPT = 40;

export function mountTraffic(container) {
  const list = h("ol", { class: "exchanges" });
  const draw = () =>
    render(
      container,
      h(
        "details",
        { id: "traffic-panel" },
        h("summary", {}, t.traffic.title),
        h("p", { class: "muted" }, t.traffic.about(KEPT)),
        list,
      ),
    );
  exchanged.listen((exchange) => {
    if (exchange.quiet) return;
    list.prepend(row(exchange));
    list.children[KEPT]?.remove();
  });
  languageChanged.listen(draw);
  draw();
}

function row({ request, reply }) {
  const name = [request.method, request.params?.name].filter(Boolean).join(" ");
  const refusal = reply?.result?._meta?.["mnemo/error"]?.code ?? reply?.error?.message;
  const message = (label, value) => [
    h("p", { class: "label" }, label),
    h("pre", { lang: "en" }, value ? JSON.stringify(value, null, 2) : "–"),
  ];
  // Most exchanges are never opened, so their text is made on demand.
  const fill = ({ target }) =>
    target.children.length === 1 &&
    target.append(...message(t.traffic.request, request), ...message(t.traffic.reply, reply));
  return h(
    "li",
    {},
    h(
      "details",
      { ontoggle: fill },
      h("summary", {}, h("code", {}, name), refusal && h("span", { class: "chip bad" }, refusal)),
    ),
  );
}
