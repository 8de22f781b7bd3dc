import { readdirSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { withChromium } from "../../scripts/lib/chromium.js";
import { inRoot, output } from "../../scripts/lib/process.js";
import { report } from "../lib/report.js";
import { firstLoad } from "./first-load.js";
import { best, learning } from "./learning.js";
import { latency, memory, scaling } from "./sizes.js";
import { mlp, paper } from "./speed.js";

/** Every other bench/NAME.js is a program that prints Markdown, and is a section too. */
const programs = readdirSync(inRoot("bench"))
  .filter((file) => file.endsWith(".js") && file !== "run.js")
  .map((file) => path.parse(file).name)
  .map((title) => [title, () => report({ title, markdown: output(process.execPath, [`bench/${title}.js`]) })]);

/** @type {Record<string, () => unknown>} */
export const SECTIONS = {
  ...{ paper, learning, mlp, latency, scaling, memory, "first-load": firstLoad },
  ...Object.fromEntries(programs),
  best,
};

/** `best` takes a quarter of an hour, so it runs only when it is named. */
export const USUAL = Object.keys(SECTIONS).filter((name) => name !== "best");

export async function reportMachine() {
  const browser = await withChromium(inRoot("dist"), async (browser) => browser.version());
  const machine = `${os.cpus()[0].model}, ${os.availableParallelism()} cores, ${os.type()}`;
  const tools = `Chromium ${browser}, ${output("rustc", ["--version"])}`;
  report({ title: "Machine", method: `${machine}; ${tools}. Figures are medians, with the range in brackets.` });
}
