import { mountAssistant } from "./assistant/panel.js";
import { applyLanguage } from "./i18n.js";
import { watchStore } from "./mcp/connection.js";
import { fetchTheRestOnFirstUse } from "./on-demand.js";
import { startRouter } from "./router.js";
import { ROUTES } from "./routes.js";
import { mountBanner } from "./shell/banner.js";
import { acceptDrops } from "./shell/drop.js";
import { mountHeader } from "./shell/header.js";
import { mountTraffic } from "./shell/traffic.js";

const slot = (id) => document.getElementById(id);

applyLanguage();
mountHeader(slot("header"));
mountBanner(slot("banner"));
mountAssistant(slot("assistant"));
mountTraffic(slot("traffic"));
startRouter(slot("view"), ROUTES);
acceptDrops();
watchStore();
fetchTheRestOnFirstUse();
