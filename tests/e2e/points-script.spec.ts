import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { download, openLab, test, train } from "./points-lab";

test("the exported script answers the exported points", async ({ page }, info) => {
  await openLab(page, "data=xor&noise=0&speed=full&steps=500");
  await train(page);
  const [script, table] = [info.outputPath("model.py"), info.outputPath("points.csv")];
  const points = await download(page, /The points.*CSV/);
  writeFileSync(table, points);
  writeFileSync(script, await download(page, /as Python/));

  const printed = execFileSync(process.env.PYTHON ?? "python3", [script, table], { encoding: "utf8" });
  const column = (csv: string, position: number) =>
    csv
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((row) => row.split(",")[position]);
  const [answers, truths] = [column(printed, 1), column(points.toString(), 2)];
  expect(answers).toHaveLength(truths.length);
  expect(answers.filter((answer, row) => answer === truths[row]).length / truths.length).toBeGreaterThan(0.9);
});
