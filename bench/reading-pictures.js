// Accuracy on pictures, each given to the page's own file input. Part of bench/reading.js.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { report } from "./lib/report.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page @param {string} file @returns {Promise<string>} The answer, with no white space. */
async function read(page, file) {
  await page.dispatchEvent(".reader-tools button", "click");
  await page.locator("#picture-file").setInputFiles(file);
  await page.waitForFunction(
    () => document.querySelector("#prediction")?.textContent || document.querySelector(".notice.error"),
  );
  return ((await page.locator("#prediction").textContent()) ?? "").replace(/\s/g, "");
}

/** @param {Page} page @param {string} folder */
export async function measurePictures(page, folder) {
  const rows = [];
  for (const collection of readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    const names = readdirSync(path.join(folder, collection.name)).filter((name) => /^\d_/.test(name));
    const misread = [];
    for (const name of names) {
      const answer = await read(page, path.join(folder, collection.name, name));
      if (answer !== name[0]) misread.push(`${name} as ${answer || "nothing"}`);
    }
    const right = names.length - misread.length;
    rows.push({ collection: collection.name, pictures: names.length, right, misread: misread.join(", ") });
  }
  const [pictures, right] = rows.reduce(([all, good], row) => [all + row.pictures, good + row.right], [0, 0]);
  rows.push({ collection: "all", pictures, right, misread: `${(100 - (100 * right) / pictures).toFixed(1)}%` });
  report({ title: "Reading: pictures of one digit", rows });
}

/**
 * The fewest characters to add, drop or change to make one text the other (Levenshtein).
 * @param {string[]} a
 * @param {string[]} b
 */
function editDistance(a, b) {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  a.forEach((character, row) => {
    const now = [row + 1];
    b.forEach((other, column) =>
      now.push(Math.min(above[column] + Number(character !== other), above[column + 1] + 1, now[column] + 1)),
    );
    above = now;
  });
  return above[b.length];
}

/** @param {Page} page @param {string} folder */
export async function measurePages(page, folder) {
  const rows = [];
  for (const line of readFileSync(path.join(folder, "answers.tsv"), "utf8").trim().split("\n").slice(1)) {
    const [name, truth] = line.split("\t");
    const answer = await read(page, path.join(folder, name));
    const [digits, found] = [[...truth.replace(/\D/g, "")], [...answer]];
    const edits = truth.startsWith("any order")
      ? editDistance(digits.sort(), found.sort())
      : editDistance(digits, found);
    rows.push({ page: name, digits: digits.length, edits, answer: edits ? answer : "" });
  }
  report({ title: "Reading: pages", method: 'Each "?" counts as an edit.', rows });
}
