import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inRoot } from "../../scripts/lib/process.js";

/** @typedef {Record<string, string | number | number[]>} Row A list of numbers is repeated measurements of one thing. */
/** @typedef {{ title: string, method?: string, rows?: Row[], markdown?: string }} Result */

export const resultsFolder = inRoot(".cache/bench");

/** @type {Result[]} */
const results = [];

/** @param {number[]} samples */
export function median(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {number} value */
export const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number[]} shares */
export const percentages = (shares) => shares.map((share) => `${(share * 100).toFixed(2)}%`).join(", ");

/** @param {Row[string]} value */
function cell(value) {
  if (!Array.isArray(value)) return typeof value === "number" ? rounded(value) : value;
  return `${rounded(median(value))} (${rounded(Math.min(...value))}–${rounded(Math.max(...value))})`;
}

/** @param {Row[]} rows */
function table(rows) {
  const names = Object.keys(rows[0]);
  const lines = [names, names.map(() => "---"), ...rows.map((row) => names.map((name) => cell(row[name])))];
  return lines.map((line) => `| ${line.join(" | ")} |`).join("\n");
}

/** @param {Result} result */
const toMarkdown = ({ title, method, rows, markdown }) =>
  [`## ${title}`, method, rows && table(rows), markdown].filter(Boolean).join("\n\n") + "\n";

/** Prints a result, and saves all so far as Markdown and, with every sample, as JSON. @param {Result} result */
export function report(result) {
  results.push(result);
  console.log(toMarkdown(result));
  mkdirSync(resultsFolder, { recursive: true });
  writeFileSync(path.join(resultsFolder, "results.md"), results.map(toMarkdown).join("\n"));
  writeFileSync(path.join(resultsFolder, "results.json"), JSON.stringify(results, null, 2));
}
