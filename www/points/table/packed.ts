/** A small table's file as text for a link: its gzip in base64, a dot, and its name. */

import type { Field } from "../../shell/fields";
import type { SavedTable } from "./kind";

/** Mail programs and class sites pass on links of about this length. */
const LONGEST = 8000;
/** A larger file would hardly ever fit, so it is not worth packing. */
const MOST_BYTES = 100_000;

export const packedField: Field<string> = {
  initial: "",
  parse: (text) => (text.length <= LONGEST ? text : undefined),
  format: String,
};

function through(bytes: BlobPart, stream: CompressionStream | DecompressionStream): Promise<ArrayBuffer> {
  return new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer();
}

/** Gives nothing if the table is too large. */
export async function pack({ fileName, bytes }: SavedTable): Promise<string | undefined> {
  if (bytes.byteLength > MOST_BYTES) return undefined;
  const gzip = new Uint8Array(await through(bytes, new CompressionStream("gzip")));
  if (gzip.length > LONGEST) return undefined;
  return packedField.parse(`${btoa(String.fromCharCode(...gzip))}.${fileName}`);
}

export async function unpack(packed: string): Promise<SavedTable> {
  const [base64, ...name] = packed.split(".");
  const gzip = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return { fileName: name.join("."), bytes: await through(gzip, new DecompressionStream("gzip")) };
}
