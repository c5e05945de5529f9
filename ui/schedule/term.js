// One person's or room's coming sessions, in every event, as a file.

import { language, t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { saveFile } from "../common/download.js";
import { h, useState } from "../common/preact.js";
import { may } from "../mcp/access.js";
import { call } from "../mcp/connection.js";

/** @param {{ whose: import("./week.js").Whose }} props */
export function Term({ whose }) {
  const [warnings, setWarnings] = useState(/** @type {string[]} */ ([]));
  if (!may.export()) return null;
  /** @param {"pdf" | "ics"} format */
  function button(format) {
    async function save() {
      const file = await call("schedule", { ...whose, language, format, limit: 1 });
      saveFile(file);
      setWarnings(file.warnings ?? []);
    }
    return h(
      Button,
      { id: `term-${format}`, icon: "download", onClick: save },
      t.week.term[format],
    );
  }
  return [
    h("div", { class: "actions" }, button("pdf"), button("ics")),
    warnings.map((text) => h("p", { class: "note warn", role: "status" }, text)),
  ];
}
