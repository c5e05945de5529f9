import { mountAssistant } from "./assistant/panel.js";
import { applyLanguage, withEveryString } from "./i18n.js";
import { introduced, statusChanged, watchStore } from "./mcp/connection.js";
import { erasureHandled, isAfterErasure } from "./mcp/erasures.js";
import { watchInbox } from "./model/inbox.js";
import { fetchTheRestOnFirstUse } from "./on-demand.js";
import { startRouter } from "./router.js";
import { ROUTES, SIGN_IN } from "./routes.js";
import { mountBanner } from "./shell/banner.js";
import { acceptDrops } from "./shell/drop.js";
import { mountHeader } from "./shell/header.js";
import { mountTraffic } from "./shell/traffic.js";

const slot = (id) => document.getElementById(id);

applyLanguage();
// What may be shown depends on who is signed in. That was asked while the strings were loading.
await introduced;
mountHeader(slot("header"));
mountBanner(slot("banner"));
if (isAfterErasure()) {
  await (await withEveryString(() => import("./model/forms/erased-drafts.js"))()).cleanDrafts();
  erasureHandled();
  statusChanged.emit("erased");
}
mountAssistant(slot("assistant"));
mountTraffic(slot("traffic"));
startRouter(slot("view"), ROUTES, SIGN_IN);
acceptDrops();
watchStore();
watchInbox();
fetchTheRestOnFirstUse();
