// Builds static/vendor/. With --check it writes nothing, and fails if a committed file differs.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { outputFiles, metafile } = await build({
  entryPoints: ["frontend/prosemirror.js"],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  write: false,
  metafile: true,
  banner: { js: "/*! ProseMirror. See prosemirror.LICENSE.txt. Built by `npm run bundle`. */" },
});

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} folder */
function notice(folder) {
  const { name, version } = JSON.parse(read(`${folder}/package.json`));
  return `${name} ${version}\n\n${read(`${folder}/LICENSE`).trim()}\n`;
}

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/[^/]+/) ?? [],
);

const files = {
  "prosemirror.js": outputFiles[0].text,
  "prosemirror.d.ts": 'export * from "../../frontend/prosemirror.js";\n',
  "prosemirror.css": read("node_modules/prosemirror-view/style/prosemirror.css"),
  "prosemirror.LICENSE.txt": [...new Set(packages)].sort().map(notice).join("\n---\n\n"),
};

for (const [name, content] of Object.entries(files)) {
  const path = `static/vendor/${name}`;
  if (!process.argv.includes("--check")) {
    writeFileSync(path, content);
  } else if (read(path) !== content) {
    console.error(`${path} is not what its source builds. Run: npm run bundle`);
    process.exitCode = 1;
  }
}
