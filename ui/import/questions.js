// What the server asks about a file. It words each question, and the answers that are its buttons.

import { t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { h } from "../common/preact.js";

/** @param {import("./use-import.js").Previewed} props */
export function Questions({ upload, preview, change }) {
  const undo = () => change(() => upload.undo());
  return [
    preview.questions.map(({ message, options }, index) =>
      h(
        "div",
        {
          key: message,
          class: "note warn stack file-question",
          role: "group",
          "aria-labelledby": `question-${index}`,
        },
        h("strong", { id: `question-${index}` }, message),
        h(
          "div",
          { class: "actions" },
          options.map(({ label, arguments: answer }) =>
            h(Button, { onClick: () => change(() => upload.say(answer)) }, label),
          ),
        ),
      ),
    ),
    upload.canUndo && h("p", {}, h(Button, { id: "undo-answer", onClick: undo }, t.files.undo)),
  ];
}
