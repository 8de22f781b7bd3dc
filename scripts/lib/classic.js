// Builds dist/lib/: the library and the ready-made model as classic scripts, and the examples that use them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { inRoot } from "./process.js";
import { vite } from "./vite.js";

export async function buildClassicScripts() {
  await vite({
    configFile: false,
    // Only the loader of pkg/index.js reads it, and that is left out.
    define: { "import.meta": "{}" },
    build: {
      outDir: inRoot("dist/lib"),
      reportCompressedSize: false,
      lib: { entry: inRoot("js/classic.js"), name: "Goodness", formats: ["iife"], fileName: () => "goodness.js" },
    },
  });

  const model = readFileSync(inRoot("models/digits.safetensors"), "base64");
  writeFileSync(
    inRoot("dist/lib/digits-model.js"),
    "// The ready-made digit model. Open it with Goodness.Model.load(digitsModelFile).\n" +
      `var digitsModelFile = Uint8Array.from(atob("${model}"), (letter) => letter.charCodeAt(0));\n`,
  );

  for (const name of readdirSync(inRoot("examples")).filter((name) => name.endsWith(".html"))) {
    const page = readFileSync(inRoot("examples", name), "utf8");
    writeFileSync(inRoot("dist/lib", name), page.replaceAll("../dist/lib/", ""));
  }
}
