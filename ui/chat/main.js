// The view in a chat. The server links this module, and all that it imports, into one document.

import { LANGUAGES, language, switchLanguage } from "../app/i18n.js";
import { h, render } from "../common/preact.js";
import { connect, contextChanged, host } from "./host.js";
import { applyTheme } from "./theme.js";
import { ChatView } from "./view.js";

contextChanged.listen(applyTheme);
const result = await connect();
const wanted = [host.asked.language, host.context.locale?.split("-")[0]];
await switchLanguage(wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? language);
// The assistant tells of a call that failed.
if (result?.structuredContent && !result.isError) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  render(h(ChatView, { reply: result.structuredContent }), main);
}
