// npm runs this before packing, and when the package is installed from git; those need the build. It also runs it
// after a plain `npm install` in a checkout, which should stay quick.
import path from "node:path";
import { root } from "./lib/process.js";

const { INIT_CWD = root, npm_command: command = "" } = process.env;
const installingHere = ["install", "ci"].includes(command) && !path.relative(root, INIT_CWD).startsWith("..");
if (!installingHere) await import("./build.js");
