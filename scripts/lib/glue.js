// wasm-bindgen's glue, changed to tell a beginner what went wrong. Unchanged, it says "Cannot read properties of
// undefined" before init(), and after free() it throws from inside wasm, which locks the call's other arguments.

const CHECKS = `
const notStarted = new Proxy({}, {
    get() {
        throw new Error("Goodness has not started yet. Write \`await init()\` before using it.");
    },
});

function pointerOf(object) {
    if (object.__wbg_ptr !== 0) return object.__wbg_ptr;
    throw new Error("This object cannot be used after free(). Make a new one, or call free() later.");
}
`;

/** @type {[RegExp, string][]} */
const CHANGES = [
  [/^let wasmModule, wasmInstance, wasm;$/gm, `${CHECKS}\nlet wasmModule, wasmInstance, wasm = notStarted;`],
  [/if \(wasm !== undefined\)/g, "if (wasm !== notStarted)"],
  [/(?<=\bwasm\.\w+\(.*)\b(\w+)\.__wbg_ptr\b/g, "pointerOf($1)"],
  // A second free() does nothing.
  [/wasm\.__wbg_\w+_free\(ptr, 0\)/g, "if (ptr !== 0) $&"],
];

/** @param {string} glue */
export function withClearErrors(glue) {
  for (const [pattern, replacement] of CHANGES) {
    if (glue.search(pattern) < 0) throw new Error(`The glue has no ${pattern}: update scripts/lib/glue.js.`);
    glue = glue.replace(pattern, replacement);
  }
  // These two are for the loader, which finds them on the instance.
  return glue.replace(/^export (?=function (startPool|joinPool)\b)/gm, "");
}
