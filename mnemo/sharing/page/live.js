// Marks what is on now by the device's clock, and fetches the page again when it has changed.

const POLL_MS = 30_000;
const DAY_MINUTES = 24 * 60;

const find = (id) => document.getElementById(id);
const startOf = (session) => Number(session.dataset.starts);
const endOf = (session) => Number(session.dataset.ends);
let etag = null;

function feature(id, sessions, withDate) {
  const box = find(id);
  if (!box) return;
  box.hidden = sessions.length === 0;
  const copies = sessions.map((session) => {
    const copy = session.cloneNode(true);
    if (withDate) {
      const date = document.createElement("p");
      date.textContent = session.closest("section").querySelector("h2").textContent;
      copy.querySelector("h3").after(date);
    }
    return copy;
  });
  box.querySelector("ul").replaceChildren(...copies);
}

function markTheTime() {
  const now = Date.now() / 60_000;
  const sessions = [...document.querySelectorAll("#days .session:not(.cancelled)")];
  const running = sessions.filter((each) => startOf(each) <= now && now < endOf(each));
  const later = sessions.filter((each) => startOf(each) > now);
  const next = later.filter((each) => startOf(each) === startOf(later[0]));
  for (const each of sessions) {
    each.classList.toggle("running", running.includes(each));
    each.classList.toggle("past", endOf(each) <= now);
  }
  const isToday = next.length > 0 && startOf(next[0]) - now < DAY_MINUTES / 3;
  const isDoor = document.querySelector(".door") !== null;
  feature("now", running, false);
  // Before the first session, a phone's list already starts with it.
  feature("next", isDoor || later.length < sessions.length ? next : [], !isToday);
  if (find("over")) find("over").hidden = running.length + later.length > 0;
}

async function refresh() {
  if (document.hidden) return;
  try {
    const headers = etag ? { "If-None-Match": etag } : {};
    const signal = AbortSignal.timeout?.(POLL_MS / 2);
    const reply = await fetch(location.href, { headers, signal, cache: "no-cache" });
    if (![200, 304, 404].includes(reply.status)) throw new Error(reply.statusText);
    if (reply.status !== 304) {
      // A venue's sign-in page, or a proxy's, must not replace the plan.
      if (!reply.headers.has("X-Robots-Tag")) throw new Error("not the live page");
      const page = new DOMParser().parseFromString(await reply.text(), "text/html");
      document.querySelector("main").replaceWith(page.querySelector("main"));
      document.title = page.title;
      etag = reply.headers.get("ETag");
    }
    find("offline").hidden = true;
  } catch {
    find("offline").hidden = false;
  }
  document.body.classList.toggle("offline", !find("offline").hidden);
  markTheTime();
}

markTheTime();
setInterval(refresh, POLL_MS);
document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);
