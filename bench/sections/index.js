import os from "node:os";
import { withChromium } from "../../scripts/lib/chromium.js";
import { inRoot, output } from "../../scripts/lib/process.js";
import { report } from "../lib/report.js";
import { drawings } from "./drawings.js";
import { firstLoad } from "./first-load.js";
import { learners } from "./learners.js";
import { best, fashion, race, record } from "./race.js";
import { latency, memory, scaling } from "./sizes.js";
import { mlp, paper } from "./speed.js";
import { largeTable, tables } from "./tables.js";
import { tenfold } from "./tenfold.js";
import { threads } from "./threads.js";

/** A section that is a program of its own, bench/NAME.js, which prints Markdown. @param {string} name */
const program = (name) => () => report({ title: name, markdown: output(process.execPath, [`bench/${name}.js`]) });

/** @type {Record<string, () => unknown>} */
export const SECTIONS = {
  ...{ race, paper, learners, mlp, latency, scaling, memory, threads, "first-load": firstLoad },
  ...{ tables, "large-table": largeTable, drawings },
  ...{ points: program("points"), reading: program("reading"), digits: program("digits"), tenfold },
  ...{ best, record, fashion },
};

/** These take minutes, so they run only when they are named. */
const SLOW = ["digits", "tenfold", "best", "record", "fashion"];
export const USUAL = Object.keys(SECTIONS).filter((name) => !SLOW.includes(name));

export async function reportMachine() {
  const browser = await withChromium(inRoot("dist"), async (browser) => browser.version());
  const machine = `${os.cpus()[0].model}, ${os.availableParallelism()} cores, ${os.type()}`;
  const tools = `Chromium ${browser}, ${output("rustc", ["--version"])}`;
  report({ title: "Machine", method: `${machine}; ${tools}. Figures are medians, with the range in brackets.` });
}
