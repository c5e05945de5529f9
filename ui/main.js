// @ts-nocheck
import { mountAssistant } from "./assistant/panel.js";
import { applyLanguage, withEveryString } from "./app/i18n.js";
import { introduced, statusChanged, watchStore } from "./mcp/connection.js";
import { erasureHandled, isAfterErasure } from "./mcp/erasures.js";
import { watchInbox } from "./team/inbox.js";
import { fetchTheRestOnFirstUse } from "./app/on-demand.js";
import { startRouter } from "./app/router.js";
import { ROUTES, SIGN_IN } from "./app/routes.js";
import { mountBanner } from "./app/banner.js";
import { acceptDrops } from "./app/drop.js";
import { mountHeader } from "./app/header.js";
import { mountTraffic } from "./app/traffic.js";

const slot = (id) => document.getElementById(id);

applyLanguage();
// What may be shown depends on who is signed in. That was asked while the strings were loading.
await introduced;
mountHeader(slot("header"));
mountBanner(slot("banner"));
if (isAfterErasure()) {
  await (await withEveryString(() => import("./editor/model/erased-drafts.js"))()).cleanDrafts();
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
