import path from "node:path";
import { expect, test } from "@playwright/test";
import { ESLint } from "eslint";
import { isInside } from "../../scripts/lib/process.js";

test("a folder on another Windows drive is not inside the checkout", () => {
  const places = ["C:\\goodness", "c:\\goodness\\www", "C:\\goodness\\..x", "C:\\project", "C:\\", "D:\\goodness"];
  const answers = places.map((place) => isInside("C:\\goodness", place, path.win32));
  expect(answers).toEqual([true, true, true, false, false, false]);
});

test("the linter refuses what the oldest supported browsers lack", async () => {
  const code = `AbortSignal.any([AbortSignal.timeout(1)]);
    requestIdleCallback(() => document.body.checkVisibility());
    document.body.checkVisibility?.();`;
  // The rule needs a file that belongs to the page's TypeScript project.
  const [{ messages }] = await new ESLint().lintText(code, { filePath: "www/main.ts" });
  expect(messages.map(({ message }) => message.split(" ")[0])).toEqual([
    "any",
    "requestIdleCallback",
    "checkVisibility",
  ]);
});
