// The table reader is a wasm module of its own. It starts at its first use, and a bundler drops it if there is none.
import { initSync, type ReadOptions, readTable as read, type Table } from "./tables-glue.js";
import base64 from "./tables-wasm.js";

let started = false;

/** Reads a file's bytes, or text: CSV and its relatives, pasted cells, ARFF, .xlsx or .ods. */
export function readTable(file: Uint8Array | ArrayBuffer | string, options: ReadOptions = {}): Table {
  if (!started) initSync({ module: bytesOf(atob(base64)) });
  started = true;
  if (typeof file === "string") file = new TextEncoder().encode(file);
  else if (file instanceof ArrayBuffer) file = new Uint8Array(file);
  else if (!ArrayBuffer.isView(file)) throw new Error("file must be a Uint8Array, an ArrayBuffer or a string");
  return read(file, JSON.stringify(options));
}

function bytesOf(binary: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
