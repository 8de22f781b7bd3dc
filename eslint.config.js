import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { oldestBrowsers } from "./scripts/lib/lint-browsers.js";

/** CSS that not every browser had in 2022, but that the oldest supported ones have, or can do without. */
const NEWER_CSS = {
  allowAtRules: ["container", "page"],
  allowFunctions: ["color-mix", "fit-content"],
  allowSelectors: ["has", "marker"],
  allowProperties: [
    ...["container", "container-name", "container-type", "outline", "overflow-anchor", "user-select"],
    ...["accent-color", "forced-color-adjust", "scrollbar-gutter", "scrollbar-width", "text-wrap"],
  ],
};

export default defineConfig(
  globalIgnores(["**/target", "dist", "pkg", "www/strings/compiled", ".cache", "test-results"]),
  {
    files: ["**/*.{js,ts}"],
    extends: [js.configs.recommended, typescript.configs.recommended],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: ["error", "smart"] },
  },
  {
    files: ["{www,js}/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { goodness: { rules: { "oldest-browsers": oldestBrowsers } } },
    rules: {
      "goodness/oldest-browsers": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "VariableDeclaration[kind=/using/]", message: "Safari has no Symbol.dispose: call freeing()." },
      ],
    },
  },
  {
    files: ["www/ui/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: "^\\.\\./(?!styles/)", message: "The controls know nothing of the page that uses them." },
          ],
        },
      ],
    },
  },
  {
    files: ["www/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", { available: 2022, ...NEWER_CSS }] },
  },
);
