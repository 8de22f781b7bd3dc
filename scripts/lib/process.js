import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A path inside the project. @param {string[]} parts */
export const inRoot = (...parts) => path.join(root, ...parts);

/** Whether `place` is `folder` or lies within it. @param {string} folder @param {string} place */
export function isInside(folder, place, paths = path) {
  const way = paths.relative(folder, place);
  // No relative path leads to another Windows drive.
  return way.split(paths.sep)[0] !== ".." && !paths.isAbsolute(way);
}

/**
 * Runs a program to its end, without a shell, and throws unless it succeeds.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(program, args, options) {
  const result = spawnSync(program, args, { cwd: root, stdio: "inherit", maxBuffer: Infinity, ...options });
  if (result.error) throw new Error(`Could not run ${program}: ${result.error.message}`);
  if (result.status !== 0) throw new Error(`Failed: ${[path.basename(program), ...args].join(" ")}`);
  return String(result.stdout ?? "").trim();
}

/** As `run`, but returns what the program prints. @type {typeof run} */
export const output = (program, args, options) =>
  run(program, args, { stdio: ["ignore", "pipe", "inherit"], ...options });

/** Runs a package's script, given by its path under node_modules. @type {typeof run} */
export const runTool = (script, args, options) =>
  run(process.execPath, [inRoot("node_modules", script), ...args], options);

/**
 * Runs the npm that started this script: on Windows, `npm` is a batch file and would need a shell.
 * @param {string[]} args
 * @param {Options} [options]
 */
export function npm(args, options) {
  const cli = process.env.npm_execpath;
  return cli ? run(process.execPath, [cli, ...args], options) : run("npm", args, options);
}

/** The first of these programs that is on PATH. @param {string[]} names */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name + suffix))).find(existsSync);
}

/** Runs a script's work, and reports a failure as one line. @param {() => unknown} work */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    console.error(`\n${error instanceof Error ? error.message : error}`);
    process.exit(1);
  }
}

/**
 * Runs the stages that the command line names, or else the usual ones. A failure does not stop the later stages.
 * @param {Record<string, () => unknown>} stages
 * @param {string[]} [usual]
 */
export async function runStages(stages, usual = Object.keys(stages)) {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : usual;
  const unknown = chosen.find((name) => !Object.hasOwn(stages, name));
  if (unknown) throw new Error(`There is no "${unknown}". Choose from: ${Object.keys(stages).join(", ")}.`);
  const failures = [];
  for (const name of chosen) {
    console.error(`\n== ${name}`);
    try {
      await stages[name]();
    } catch (error) {
      failures.push(`${name}: ${error instanceof Error ? error.message : error}`);
    }
  }
  if (failures.length > 0) throw new Error(failures.join("\n"));
  console.error(`\nDone: ${chosen.join(", ")}.`);
}
