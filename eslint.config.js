import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/target", "dist", "pkg", ".cache", "test-results"]),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } }, rules: { eqeqeq: ["error", "smart"] } },
  {
    files: ["www/**", "js/**"],
    rules: {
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
);
