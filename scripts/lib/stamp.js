import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";

/** @param {Uint8Array | string} bytes */
export const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

/**
 * Does `work` unless the file `stamp` shows that it was last done, to its end, on these very inputs.
 * @param {string} stamp
 * @param {string[]} inputs Paths of files.
 * @param {() => unknown} work
 */
export async function unlessFresh(stamp, inputs, work) {
  const digest = () => sha256(inputs.map((file) => sha256(readFileSync(file))).join());
  const before = digest();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === before) return;
  rmSync(stamp, { force: true });
  await work();
  writeFileSync(stamp, before);
}
