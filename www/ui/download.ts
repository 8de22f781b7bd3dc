import { notify } from "./notices";
import { words } from "./words";

export type Table = (string | number)[][];

/** Over plain http, as on a classroom's network, Chrome blocks a download unless it has one of a few endings. */
const NEVER_BLOCKED = /\.(txt|csv|tsv|json|png)$/i;

/** Hands the user a file. */
export function download(name: string, content: string | Uint8Array | Blob, type = "application/octet-stream"): void {
  if (!isSecureContext && !NEVER_BLOCKED.test(name)) {
    name += ".txt";
    notify(words.savedAsText(name));
  }
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the blob only after the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Text that a spreadsheet would run as a formula is marked as text. */
function csvCell(cell: string | number): string {
  if (typeof cell === "number") return String(cell);
  const text = cell.replace(/^[=+\-@\t\r]/, "'$&");
  return /[",\r\n]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvOf(rows: Table): string {
  const byteOrderMark = "\ufeff"; // Without it Excel misreads x₁ and é.
  return byteOrderMark + rows.map((row) => row.map(csvCell).join(",")).join("\r\n");
}

export const downloadCsv = (name: string, rows: Table): void => download(name, csvOf(rows), "text/csv");
