// @ts-nocheck
// Who is signed in, and what they may do. Without tokens, nobody is, and everything is allowed.
//
// The server decides: the page only uses this to leave out what would be refused.

import { forThisBrowser, forThisTab } from "../common/kept.js";
import { signal } from "../common/signal.js";

const ROLES = ["reader", "contributor", "editor", "curator"];

export const accessChanged = signal();

export let token = forThisTab.get("token") ?? forThisBrowser.get("token");
/** @type {{ name: string, role: string, tenant: string } | null} While the token is accepted. */
export let member = null;
export let mustSignIn = false;

const isAtLeast = (role) => !member || ROLES.indexOf(member.role) >= ROLES.indexOf(role);

export const may = {
  write: () => isAtLeast("contributor"),
  writeDirectly: () => isAtLeast("editor"),
  export: () => isAtLeast("editor"),
  revoke: () => isAtLeast("curator"),
  review: () => member?.role === "curator",
};

export const onlyProposes = () => member?.role === "contributor";

/** Whose drafts and dialogue this tab holds. They outlast that person's token. */
export const tabOwner = () => forThisTab.get("owner");

export function authorization(secret = token) {
  return secret ? { Authorization: `Bearer ${secret}` } : {};
}

/** Take note of what the server says of the token at /session-info. */
export function recognise({ auth_required, signed_in = null }) {
  if (tabOwner() && (!token || isSomeoneElse(signed_in)))
    return startAfresh(forThisTab.get("token"));
  if (signed_in) forThisTab.set("owner", { name: signed_in.name, tenant: signed_in.tenant });
  become(signed_in, Boolean(auth_required) && !signed_in);
}

/** `secret` has just been accepted by the server, as the token of `person`. */
export function adopt(secret, person, { remember }) {
  token = secret;
  if (remember || isSomeoneElse(person)) forThisBrowser.set("token", remember ? secret : null);
  forThisTab.set("token", remember ? null : secret);
}

/** A request that left before a new sign-in says nothing of the new token. */
export function turnedAway(secret) {
  if (secret === token) become(null, true);
}

export function signOut() {
  forThisBrowser.set("token", null);
  startAfresh(null);
}

// The tabs that share a remembered token sign out together.
forThisBrowser.whenChangedElsewhere("token", (now) => {
  if (!tabOwner() || forThisTab.get("token")) return;
  if (now) location.reload();
  else startAfresh(null);
});

function isSomeoneElse(person) {
  const owner = tabOwner();
  return Boolean(owner && person) && (owner.name !== person.name || owner.tenant !== person.tenant);
}

function become(person, isShutOut) {
  if (JSON.stringify([member, mustSignIn]) === JSON.stringify([person, isShutOut])) return;
  [member, mustSignIn] = [person, isShutOut];
  accessChanged.emit();
}

/** A reload is the one sure way to empty every module, whatever is added to the page later. */
function startAfresh(tokenForThisTab) {
  forThisTab.closeWith({ token: tokenForThisTab });
  document.body.hidden = true;
  history.replaceState(null, "", location.pathname + location.search);
  location.reload();
}
