import { mkdirSync } from "node:fs";
import path from "node:path";
import { run, which } from "./process.js";
import { toolCache } from "./setup.js";
import { unlessFresh } from "./stamp.js";

/**
 * Makes a virtual environment in the per-user cache, which leaves the system's Python untouched.
 * @param {string} name
 * @param {string} requirements The path of a pip requirements file.
 * @returns {Promise<string>} The path of its interpreter.
 */
export async function pythonWith(name, requirements) {
  const home = path.join(toolCache, name);
  const python = path.join(home, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  mkdirSync(home, { recursive: true });
  await unlessFresh(path.join(home, ".stamp"), [requirements], () => {
    const system = which("python3", "python");
    if (!system) throw new Error("Python 3 is not installed. Get it from https://www.python.org, then try again.");
    console.error(`Installing the Python packages of ${requirements} in ${home}.`);
    run(system, ["-m", "venv", home]);
    run(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--requirement", requirements]);
  });
  return python;
}
