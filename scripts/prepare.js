// npm runs this before packing, and when the package is installed from git; those need the build. It also runs it
// after a plain `npm install` in a checkout, which should stay quick.
import { isInside, root } from "./lib/process.js";

const { INIT_CWD = root, npm_command: command = "" } = process.env;
const installingHere = ["install", "ci"].includes(command) && isInside(root, INIT_CWD);
if (!installingHere) await import("./build.js");
