// npm run check:install: installs the product in each way that users can, outside the checkout, and uses it.
// The git routes take the last commit. `npm run check:install -- tarball crate` runs the named checks alone.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { withChromium } from "./lib/chromium.js";
import { inRoot, main, npm, output, root, run, runStages, runTool } from "./lib/process.js";
import { mnistFolder } from "./lib/setup.js";

const GIT_URL = pathToFileURL(path.resolve(root)).href;
const ANSWER = "0,1,1,0 784";

/** @param {(folder: string) => unknown} check */
const inEmptyFolder = (check) => async () => {
  const folder = realpathSync(mkdtempSync(path.join(os.tmpdir(), "goodness-")));
  try {
    await check(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
};

/**
 * @param {string} cwd
 * @param {string} source What `npm install` is given.
 */
async function useNpmPackage(cwd, source) {
  writeFileSync(path.join(cwd, "package.json"), JSON.stringify({ private: true, type: "module" }));
  npm(["install", "--no-audit", "--no-fund", source], { cwd });

  copyFileSync(inRoot("scripts/install-check/use.ts"), path.join(cwd, "use.ts"));
  runTool("typescript-native/bin/tsc", ["use.ts", "--strict", "--module", "nodenext", "--target", "es2022"], { cwd });
  assert.equal(output(process.execPath, ["use.js"], { cwd }), ANSWER);

  writeFileSync(path.join(cwd, "index.html"), '<!doctype html><script type="module" src="./use.js"></script>');
  runTool("vite/bin/vite.js", ["build"], { cwd });
  await withChromium(path.join(cwd, "dist"), async (browser, { url }) => {
    const page = await browser.newPage();
    const printed = page.waitForEvent("console", (message) => message.type() === "log");
    await page.goto(url);
    assert.equal((await printed).text(), ANSWER);

    // `npx` must find the command. The server itself is started directly, since stopping npx would leave it running.
    assert.match(npm(["exec", "--no", "--", "goodness-playground", "--help"], { cwd, stdio: "pipe" }), /--port/);
    const server = spawn(process.execPath, ["node_modules/goodness/scripts/serve.js", "--port", "0"], { cwd });
    try {
      const [greeting] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
      await page.goto(String(/http\S+/.exec(greeting)));
      await page.locator("#pad").waitFor();
    } finally {
      server.kill();
    }
  });
}

/**
 * @param {string} cwd
 * @param {string[]} source What `cargo install` is given.
 */
function useTrainer(cwd, source) {
  run("cargo", ["install", ...source, "--features", "cli", "--root", cwd], { cwd });
  const trainer = path.join(cwd, "bin/goodness");
  run(trainer, ["train", mnistFolder, "--preset", "quick", "--out", "model.safetensors"], { cwd });
  const { error } = JSON.parse(
    output(trainer, ["eval", mnistFolder, "--model", "model.safetensors", "--json"], { cwd }),
  );
  assert.ok(error < 0.03, `The trained model's error is ${error}`);
}

await main(() =>
  runStages({
    tarball: inEmptyFolder((folder) => {
      npm(["pack", "--loglevel=warn", "--pack-destination", folder]);
      return useNpmPackage(folder, `./${readdirSync(folder)[0]}`);
    }),
    "npm-git": inEmptyFolder((folder) => useNpmPackage(folder, `git+${GIT_URL}`)),
    crate: inEmptyFolder((folder) => {
      run("cargo", ["package", "--allow-dirty", "--features", "cli", "--target-dir", folder]);
    }),
    "cargo-git": inEmptyFolder((folder) => useTrainer(folder, ["--git", GIT_URL])),
  }),
);
