// One message at a time about the connection or a failed action, with a way on.

import { h, render } from "../dom.js";
import { languageChanged, t } from "../i18n.js";
import { checkStore, statusChanged } from "../mcp/connection.js";
import { actionFailed, button, reloadButton } from "../parts/controls.js";
import { explain } from "../parts/errors.js";
import { icon } from "../parts/icons.js";
import { navigated } from "../router.js";

export function mountBanner(container) {
  let status = "online";
  let failure = null;

  function dismiss() {
    [status, failure] = ["online", null];
    draw();
  }

  function message() {
    const retry = button(t.banner.retry, checkStore);
    const close = button(t.banner.dismiss, dismiss);
    if (status === "offline" || status === "full") return ["warn", t.banner[status], retry];
    if (status === "emptied") {
      const again = h("a", { class: "button", href: "#/", onclick: dismiss }, t.banner.startAgain);
      return ["warn", t.banner.emptied, [again, close]];
    }
    if (failure) return ["warn", explain(failure), [reloadButton(failure), close]];
    return status === "renewed" ? ["good", t.banner.renewed, close] : null;
  }

  function draw() {
    const [tone, text, actions] = message() ?? [];
    render(
      container,
      text &&
        h(
          "div",
          { class: `banner ${tone}` },
          icon(tone === "good" ? "check" : "alert"),
          h("p", {}, text),
          h("div", { class: "actions" }, actions),
        ),
    );
  }

  statusChanged.listen((now) => {
    [status, failure] = [now, null];
    draw();
  });
  actionFailed.listen((error) => {
    failure = error;
    draw();
  });
  navigated.listen(() => {
    failure = null;
    draw();
  });
  languageChanged.listen(draw);
}
