// Builds dist/ from the page's source and pkg/.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { buildClassicScripts } from "./classic.js";
import { inRoot } from "./process.js";
import { vite } from "./vite.js";

/** @param {{ quick?: boolean }} [options] `quick` leaves out the single file. */
export async function buildSite({ quick = false } = {}) {
  await vite({});
  await buildServiceWorker(inRoot("dist"));
  await buildClassicScripts();
  if (!quick) await buildSingleFile();
}

/** Writes the service worker that keeps the site in `folder` working offline. @param {string} folder */
export async function buildServiceWorker(folder) {
  // MNIST (.bin) is large, so the page stores it only once it has been asked for.
  const assets = readdirSync(path.join(folder, "assets")).filter((name) => !name.endsWith(".bin"));
  const files = ["index.html", ...assets.map((name) => `assets/${name}`)].map((url) => {
    const hash = createHash("sha256")
      .update(readFileSync(path.join(folder, url)))
      .digest("base64");
    return { url, revision: url === "index.html" ? hash : null, integrity: `sha256-${hash}` };
  });
  await vite({
    configFile: false,
    define: { SITE_FILES: JSON.stringify(files) },
    build: {
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: {
        input: inRoot("www/platform/service-worker/index.ts"),
        output: { format: "iife", entryFileNames: "service-worker.js" },
      },
    },
  });
}

export async function buildSingleFile() {
  const { viteSingleFile } = await import("vite-plugin-singlefile");
  const outDir = inRoot(".cache/single");
  await vite({ mode: "single", plugins: [viteSingleFile()], build: { outDir, reportCompressedSize: false } });
  // No host compresses this file, so its wasm is gzipped here and unpacked by www/platform/assets.ts.
  const page = readFileSync(path.join(outDir, "index.html"), "utf8").replace(
    /(?<=data:application\/wasm;base64,)[\w+/=]+/g,
    (wasm) => gzipSync(Buffer.from(wasm, "base64")).toString("base64"),
  );
  writeFileSync(inRoot("dist/goodness.html"), page);
}
