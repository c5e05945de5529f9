export const sharing = {
  title: "Live links",
  about:
    "A page for a phone, and a calendar, that follow each release and show what changed. A room’s page works as a door display.",
  everyone: "The public",
  get: "Get the link",
  ready: (name) => `The link is ready: ${name}.`,
  page: "Page",
  feed: "Calendar",
  open: "Open",
  code: (name) => `QR code of the link: ${name}`,
  ending: "End a link",
  revoke: {
    title: (name) => `End this link: ${name}`,
    about:
      "Its page, its calendar and its printed QR codes will no longer open. This cannot be undone, but you can get a new link.",
  },
  revoke_all: {
    title: () => "End all links",
    about:
      "No page, calendar or printed QR code of this event will open any more. This cannot be undone, but you can get new links.",
  },
  confirm: "End for good",
  keep: "Keep",
};
