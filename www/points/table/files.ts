/** Where a table comes from: a file, a paste, the page itself, or a link that holds it. */

import { computed } from "@preact/signals-core";
import type { Table } from "goodness";
import { readItem } from "../../saved/store";
import { type Offer, shareNote } from "../../shell/share";
import { survey } from "../../strings/compiled/survey";
import { tableText as text } from "../../strings/points";
import { button, type Child, dialog, fileDrop, h, hideable, job } from "../../ui";
import type { Lab } from "../lab";
import { LONGEST_FILE } from "../settings";
import { type SavedTable, tableKind } from "./kind";
import type { Tables } from "./store";
import "./table.css";

/** By their keys in a link. Each is fetched when it is first opened. */
const BUILT_IN = {
  penguins: () => import("@observablehq/sample-datasets/penguins.csv?raw"),
  survey: () => import("./survey.csv?raw"),
};
/** A larger file would hardly ever fit in a link, so it is not worth packing. */
const MOST_PACKED_BYTES = 100_000;

export const isBuiltIn = (key: string): key is keyof typeof BUILT_IN => Object.hasOwn(BUILT_IN, key);

/** The survey in the page's language. Only its names change, so every language trains the same model. */
export function translatedSurvey(table: Table): Table {
  const word = (cell: string): string => (survey as Record<string, string>)[cell] ?? cell;
  const columns = table.columns.map((column) => {
    const { name, categories, preview } = column;
    return { ...column, name: word(name), categories: categories.map(word), preview: preview.map(word) };
  });
  return { ...table, columns, notes: table.notes.map((note) => note.replace(/(?<=“)[^”]+(?=”)/g, word)) };
}

function through(bytes: BlobPart, stream: CompressionStream | DecompressionStream): Promise<ArrayBuffer> {
  return new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer();
}

/** A file as text for a link: its gzip in base64, a dot, and its name. Gives nothing if it is too large. */
async function pack({ fileName, bytes }: SavedTable): Promise<string | undefined> {
  if (bytes.byteLength > MOST_PACKED_BYTES) return undefined;
  const gzip = new Uint8Array(await through(bytes, new CompressionStream("gzip")));
  const packed = `${btoa(String.fromCharCode(...gzip.subarray(0, LONGEST_FILE)))}.${fileName}`;
  return packed.length <= LONGEST_FILE ? packed : undefined;
}

async function unpack(packed: string): Promise<SavedTable> {
  const [base64, ...name] = packed.split(".");
  const gzip = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return { fileName: name.join("."), bytes: await through(gzip, new DecompressionStream("gzip")) };
}

/** The file with this key, or failing that the one that came `packed` in the link. */
export async function recall(key: string, packed?: string): Promise<SavedTable> {
  if (isBuiltIn(key)) {
    const { default: rows } = await BUILT_IN[key]().catch(() => Promise.reject(new Error(text.notFetched)));
    return { fileName: text.builtIn[key].name, bytes: new TextEncoder().encode(rows).buffer };
  }
  const found = await readItem(tableKind, key);
  if (found) return found.content;
  if (!packed) throw new Error(text.notHere);
  return unpack(packed).catch(() => Promise.reject(new Error(text.cutShort)));
}

const openText = (tables: Tables, pasted: string): Promise<void> => tables.open(new File([pasted], text.pasted));

/** Anywhere on the page, except in a box that takes text itself. */
export function acceptPastes({ tables, shown }: Lab): void {
  const boxes = "textarea, input:is([type=number], [type=text], [type*=date], [type=time])";
  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (!shown.value || (target instanceof Element && target.matches(boxes)) || !clipboardData) return;
    // A spreadsheet puts a picture of the cells on the clipboard too, so the text comes first.
    const [pasted, file] = [clipboardData.getData("text/plain"), clipboardData.files[0]];
    if (pasted.trim().includes("\n") || (pasted && !file)) void openText(tables, pasted);
    else if (file) void tables.open(file);
  });
}

/** A phone has no way to paste other than into a box. */
function pasteButton(tables: Tables): Child {
  const box = h("textarea", { rows: 8, "aria-label": text.pasteTitle, placeholder: text.pasteExample });
  function use(): void {
    box.closest("dialog")?.close();
    void openText(tables, box.value);
  }
  const { element, open } = dialog(text.pasteTitle, () =>
    h("div.stack", h("p", text.pasteHint), box, button({ label: text.usePasted, kind: "primary", onClick: use })),
  );
  return [button({ label: text.paste, onClick: open }), element];
}

function tableShareNote({ current }: Tables): HTMLElement {
  const own = computed(() => (current.value && !isBuiltIn(current.value.key) ? current.value.file : undefined));
  const packing = job(() => own.value, pack);
  function offer(): Offer | undefined {
    const file = !packing.busy.value && packing.result.value;
    return file ? { ...text.putInLink, query: String(new URLSearchParams({ file })) } : undefined;
  }
  return shareNote(() => own.value && text.notInLink, offer);
}

export function tableControls(tables: Tables): Child {
  const file = fileDrop({
    id: "table-file",
    key: "table",
    label: text.open,
    hint: text.openHint,
    accept: ".csv,.tsv,.txt,.tab,.dat,.data,.arff,.xlsx,.xlsm,.ods,text/*",
    onFiles: ([file]) => tables.open(file),
  });
  file.classList.add("points-file");
  file.firstChild?.after(h("div", pasteButton(tables)));
  const keys = Object.keys(BUILT_IN).filter(isBuiltIn);
  const builtIn = keys.map((key) => button({ label: text.builtIn[key].label, onClick: () => tables.use(key) }));
  return [file, hideable("table", text.open, h("div.table-built-in", builtIn)), tableShareNote(tables)];
}
