import { Banner } from "./app/banner.js";
import { DropZone } from "./app/drop.js";
import { Header } from "./app/header.js";
import { applyLanguage, withEveryString } from "./app/i18n.js";
import { fetchTheRestOnFirstUse } from "./app/on-demand.js";
import { Outlet } from "./app/outlet.js";
import { followAddress } from "./app/router.js";
import { ROUTES, SIGN_IN } from "./app/routes.js";
import { Traffic } from "./app/traffic.js";
import { mountAssistant } from "./assistant/panel.js";
import { h, render } from "./common/preact.js";
import { introduced, statusChanged, watchStore } from "./mcp/connection.js";
import { erasureHandled, isAfterErasure } from "./mcp/erasures.js";
import { watchInbox } from "./team/inbox.js";

const slot = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

applyLanguage();
// What may be shown depends on who is signed in. That was asked while the strings were loading.
await introduced;
render(h(Header, {}), slot("header"));
render(h(Banner, {}), slot("banner"));
if (isAfterErasure()) {
  await (await withEveryString(() => import("./editor/model/erased-drafts.js"))()).cleanDrafts();
  erasureHandled();
  statusChanged.emit("erased");
}
mountAssistant(slot("assistant"));
render(h(Traffic, {}), slot("traffic"));
render(h(DropZone, {}), slot("drop"));
followAddress(ROUTES, SIGN_IN);
render(h(Outlet, { main: slot("view") }), slot("view"));
watchStore();
watchInbox();
fetchTheRestOnFirstUse();
