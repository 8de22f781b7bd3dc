import { compileLanguages } from "./compile.js";

/** Keeps the compiled languages fresh, and tells index.html where each is. @returns {import("vite").Plugin} */
export function languages() {
  let [codes, isSingleFile] = [["en"], false];
  const compile = () => void (codes = ["en", ...compileLanguages()]);
  return {
    name: "languages",
    configResolved: ({ mode }) => void (isSingleFile = mode === "single"),
    buildStart: compile,
    watchChange: (file) => (file.endsWith(".yaml") ? compile() : undefined),
    transformIndexHtml(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk" && !isSingleFile);
      const fileOf = (/** @type {string} */ code) => chunks.find(({ name }) => name === `language-${code}`)?.fileName;
      const files = Object.fromEntries(codes.map((code) => [code, fileOf(code) ?? ""]));
      return html.replace("languageFiles = {}", `languageFiles = ${JSON.stringify(files)}`);
    },
  };
}
