// Usage: node site.js MODULE_FOLDER DATA_FOLDER SITE_FOLDER
// Bundles the page as the static site. scripts/site runs it in the build's copy of this folder.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { buildSync } from "esbuild";

const [built, data, site] = process.argv.slice(2);
const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** Its name has a hash, so that no cache can mix the files of two versions. */
function publish(name, content) {
  const { name: stem, ext } = parse(name);
  const file = `${stem}-${hashOf(content)}${ext}`;
  writeFileSync(`${site}/${file}`, content);
  return file;
}

/** Gives the script, and then its style sheet if it has one. */
function bundle(entry, constants, format = "iife") {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  return buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    format,
    alias: { "ludex-module": `${built}/ludex.js` },
    define: Object.fromEntries(define),
    outdir: site,
    write: false,
  }).outputFiles.map(({ text }) => text);
}

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });

// Many hosts would send it uncompressed. Its name hides the gzip from those that would unpack it.
const module = execFileSync("zopfli", ["-c", `${built}/ludex.wasm`], { maxBuffer: Infinity });
const FILES = {
  module: publish("ludex.bin", module),
  worker: publish("worker.js", bundle("src/site/worker.ts", {}, "esm")[0]),
  embedded: {
    ludex_othello_network: publish("othello-network.bin", readFileSync(`${data}/othello.network`)),
    ludex_velmar_base: publish("velmar-base.bin", readFileSync(`${data}/base.policy`)),
    ludex_velmar_expansion: publish(
      "velmar-expansion.bin",
      readFileSync(`${data}/expansion.policy`),
    ),
  },
};
const [script, style] = bundle("src/main.tsx", { FILES, LUDEX_SITE: true });
const app = { script: publish("app.js", script), style: publish("app.css", style) };
const icon = publish("icon.png", readFileSync("src/site/icon.png"));

// A browser knows an installed app by this address, so it has no hash.
const manifest = "manifest.json";
writeFileSync(
  `${site}/${manifest}`,
  JSON.stringify({
    name: "Ludex",
    description: "Play, judge and study Roshambo, Othello and Heroes of Velmar.",
    start_url: ".",
    display: "standalone",
    background_color: "#272b45",
    icons: [{ src: icon, sizes: "512x512", type: "image/png", purpose: "any maskable" }],
  }),
);

const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
const page = readFileSync("src/index.html", "utf8")
  .replace("/app.js", app.script)
  .replace("/app.css", app.style)
  .replace(
    "<title>",
    `<meta http-equiv="Content-Security-Policy" content="${policy}; base-uri 'none'" />
    <link rel="manifest" href="${manifest}" />
    <link rel="apple-touch-icon" href="${icon}" />
    <title>`,
  );
writeFileSync(`${site}/index.html`, page);

const files = [app.script, app.style, FILES.worker, FILES.module, icon];
const SITE = { version: hashOf(page), page, files };
writeFileSync(
  `${site}/service-worker.js`,
  bundle("src/site/service-worker.ts", { FILES, SITE })[0],
);
