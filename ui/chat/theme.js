// The host's look. Its greys and its font replace the page's; the colours that mean something stay.

/** For each of the page's variables, the host's. */
const VARIABLES = {
  "--paper": "--color-background-primary",
  "--surface": "--color-background-primary",
  "--sunken": "--color-background-secondary",
  "--line": "--color-border-secondary",
  "--ink": "--color-text-primary",
  "--muted": "--color-text-secondary",
  "--font": "--font-sans",
};

// They follow the device, and a chat has a theme of its own.
const darkRules = [...document.styleSheets]
  .flatMap((sheet) => [...sheet.cssRules])
  .filter((rule) => rule instanceof CSSMediaRule)
  .filter((rule) => rule.conditionText.includes("prefers-color-scheme: dark"));

/** @param {import("./host.js").Fields} context */
export function applyTheme({ theme, styles }) {
  const { style } = document.documentElement;
  if (theme) {
    style.colorScheme = theme;
    for (const { media } of darkRules) media.mediaText = theme === "dark" ? "all" : "not all";
  }
  for (const [own, hosts] of Object.entries(VARIABLES))
    style.setProperty(own, styles?.variables?.[hosts] ?? "");
}
