// Copies the page's libraries from node_modules into ui/vendor, where they are served as they are.
// With --check it writes nothing, and fails unless ui/vendor is exactly that copy.

import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";

const VENDOR = "ui/vendor";

const read = (path) => readFileSync(`node_modules/${path}`, "utf8");
const withoutSourceMap = (code) => code.replace(/^\/\/# sourceMappingURL=.*\n?/m, "");

/** `[path, code]` for these modules of a package's `folder`, and for all that they import. */
function withImports(folder, entries) {
  const modules = new Map(entries.map((path) => [path, null]));
  for (const path of modules.keys()) {
    const code = withoutSourceMap(read(`${folder}/${path}`));
    modules.set(path, code);
    for (const [, imported] of code.matchAll(/ from "(\..+)"/g)) {
      const next = join(dirname(path), imported);
      if (!modules.has(next)) modules.set(next, null);
    }
  }
  return [...modules];
}

const chrono = withImports("chrono-node/dist/esm", ["locales/en/index.js", "locales/fr/index.js"]);

/** The text of each file, by its path under ui/vendor. */
const FILES = {
  ...Object.fromEntries(chrono.map(([path, code]) => [`chrono/${path}`, code])),
  "chrono/LICENSE": read("chrono-node/LICENSE.txt"),
  "chrono/locales/en/index.d.ts": 'export * from "chrono-node/en";\n',
  "chrono/locales/fr/index.d.ts": 'export * from "chrono-node/fr";\n',
  "preact/LICENSE": read("preact/LICENSE"),
  "preact/preact.js": withoutSourceMap(read("preact/dist/preact.module.js")),
  "preact/preact.d.ts": 'export * from "preact";\n',
  // A browser resolves a bare name only with an import map, which is an inline script.
  "preact/hooks.js": withoutSourceMap(read("preact/hooks/dist/hooks.module.js")).replace(
    'from"preact"',
    'from"./preact.js"',
  ),
  "preact/hooks.d.ts": 'export * from "preact/hooks";\n',
};

function copy() {
  rmSync(VENDOR, { recursive: true, force: true });
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(`${VENDOR}/${path}`), { recursive: true });
    writeFileSync(`${VENDOR}/${path}`, text);
  }
}

function check() {
  const found = readdirSync(VENDOR, { recursive: true }).filter((path) =>
    statSync(`${VENDOR}/${path}`).isFile(),
  );
  const differs = (path) =>
    !found.includes(path) || readFileSync(`${VENDOR}/${path}`, "utf8") !== FILES[path];
  for (const path of [...new Set([...found, ...Object.keys(FILES)])].filter(differs)) {
    console.error(`${VENDOR}/${path} is not what package-lock.json pins. Run "make vendor".`);
    process.exitCode = 1;
  }
}

if (process.argv.includes("--check")) check();
else copy();
