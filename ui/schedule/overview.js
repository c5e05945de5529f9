// On the home view: this week across events, and the way to a free time.

import { h } from "../common/preact.js";
import { FreeTimeButton } from "./free-time.js";
import { Week } from "./week.js";

export const Overview = () => h(Week, {}, h(FreeTimeButton, {}));
