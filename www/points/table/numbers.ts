/** Numbers as people write them: 1234.5, 1,234.5, 1.234,5, 1 234,5, −3, 12%, €4. */

export type DecimalMark = "." | ",";

const PATTERNS: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?(\d+(\.\d*)?|\.\d+|[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d*)?)(e[+-]?\d+)?$/i,
  ",": /^[+-]?(\d+(,\d+)?|,\d+|[1-9]\d{0,2}([.\s'’]\d{3})+(,\d+)?)(e[+-]?\d+)?$/i,
};
const LONGEST_NUMBER = 64;

export function isMissing(cell: string): boolean {
  return /^(|na|n\/a|#n\/a|nan|null|\?)$/i.test(cell);
}

/** The cell's value, or NaN if it is not a finite number. */
export function readNumber(cell: string, mark: DecimalMark): number {
  if (cell.length > LONGEST_NUMBER) return NaN;
  if (/^-?\d+$/.test(cell) || (mark === "." && /^-?\d+\.\d+$/.test(cell))) return Number(cell);
  const bare = cell
    .replace(/[！-～]/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .replace(/\s?[\p{Sc}%]\s?|^'/gu, "")
    .replace(/[−–]/, "-")
    .replace(/^\((.+)\)$/, "-$1");
  if (!PATTERNS[mark].test(bare)) return NaN;
  const digits = mark === "." ? bare.replace(/[,\s'’]/g, "") : bare.replace(/[.\s'’]/g, "").replace(",", ".");
  const value = Number(digits);
  return Number.isFinite(value) ? value : NaN;
}

export function isNumber(cell: string): boolean {
  return !Number.isNaN(readNumber(cell, ".")) || !Number.isNaN(readNumber(cell, ","));
}

/** The mark that most of these cells demand, if any does: 39,1 demands a comma, but 3,750 could have either. */
export function demandedMark(cells: string[]): DecimalMark | undefined {
  let lead = 0;
  for (const cell of cells) {
    lead += Number(Number.isNaN(readNumber(cell, ","))) - Number(Number.isNaN(readNumber(cell, ".")));
  }
  if (lead === 0) return undefined;
  return lead > 0 ? "." : ",";
}
