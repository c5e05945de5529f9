// What can become of an event as a whole.

import { t } from "../../app/i18n.js";
import { briefOf } from "../../briefs/brief.js";
import { action } from "../../common/action.js";
import { Button } from "../../common/buttons.js";
import { Dialog } from "../../common/dialog.js";
import { focusSoon } from "../../common/focus.js";
import { Icon } from "../../common/icon.js";
import { h, useState } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { isOver } from "../model/release.js";
import { Copy, Repeat } from "./again.js";
import { Cancel, Delete, Reinstate } from "./ending.js";

/** @import { Workshop } from "../model/workshop.js" */
/**
 * @typedef {object} Step
 * @property {import("../../common/icon.js").IconName} icon
 * @property {(workshop: Workshop) => unknown} applies
 * @property {import("../../common/preact.js").Component} [Form] Without one, it leads to the versions.
 */

/** @param {Workshop} workshop */
const isUsable = (workshop) => workshop.memory?.status === "current" && briefOf(workshop);

/** @type {Record<string, Step>} */
const STEPS = {
  copy: { icon: "copy", Form: Copy, applies: isUsable },
  repeat: {
    icon: "redo",
    Form: Repeat,
    applies: (workshop) => {
      const { cancelled, days = [] } = briefOf(workshop) ?? {};
      const repeats = days.some((/** @type {{ repeat?: object }} */ day) => day.repeat);
      return isUsable(workshop) && !cancelled && !repeats;
    },
  },
  goBack: { icon: "undo", applies: ({ memory }) => memory && memory.version > 1 },
  cancel: {
    icon: "close",
    Form: Cancel,
    applies: ({ facts, plan }) => facts && !facts.brief.cancelled && !(plan && isOver(plan)),
  },
  reinstate: { icon: "check", Form: Reinstate, applies: ({ facts }) => facts?.brief.cancelled },
  delete: { icon: "alert", Form: Delete, applies: () => true },
};

/** @param {{ workshop: Workshop }} props */
export function LifeMenu({ workshop }) {
  const [shown, show] = useState(/** @type {string | null} */ (null));
  const isKnown = workshop.plan || workshop.problem;
  if (!isKnown || !may.write() || ["retired", "erased"].includes(workshop.memory?.status ?? ""))
    return null;
  const onClose = () => show(null);

  /** @param {[string, Step]} step */
  function item([name, { icon, Form }]) {
    const onClick = action(() => {
      show(Form ? name : null);
      if (!Form) focusSoon("#versions-title", { scroll: "start" });
    });
    const { title, about } = t.life[name];
    return h(
      "li",
      {},
      h(
        "button",
        { id: `life-${name}`, type: "button", onClick },
        h(Icon, { name: icon }),
        h("strong", {}, title),
        " ",
        h("span", { class: "muted" }, about),
      ),
    );
  }

  const Form = shown && STEPS[shown]?.Form;
  const steps = Object.entries(STEPS).filter(([, { applies }]) => applies(workshop));
  return [
    h(Button, { id: "life", "aria-haspopup": "dialog", onClick: () => show("menu") }, t.life.more),
    shown &&
      h(
        Dialog,
        { id: "life-dialog", title: t.life[shown].title, onClose },
        Form ? h(Form, { workshop, onClose }) : h("ul", { class: "life" }, steps.map(item)),
      ),
  ];
}
