// What a workshop's view holds around its plan. Each is a component that gets `{ workshop }`, is
// drawn again when that changes, and draws nothing where it does not apply.

import { AbsenceAction } from "./absence/form.js";
import { OnTheDay } from "./day/panel.js";
import { LifeMenu } from "./life/menu.js";
import { WhatIfAction } from "./life/what-if.js";
import { EditLink, ImportIntoLink } from "./links.js";
import { People } from "./people/table.js";
import { LiveLinks } from "./sharing/panel.js";

/** @typedef {import("../common/preact.js").Component} Panel */

/** @type {Panel[]} The buttons beside the title. */
export const ACTIONS = [AbsenceAction, WhatIfAction, ImportIntoLink, EditLink, LifeMenu];

/** @type {Panel[]} */
export const ABOVE_THE_PLAN = [OnTheDay];

/** @type {Panel[]} */
export const BELOW_THE_PLAN = [LiveLinks, People];
