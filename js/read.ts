/** Loads a wasm file, in a browser or in Node. */
export async function read(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:") {
    // Node cannot fetch a file. The name is a variable so that bundlers for the browser leave it alone.
    const fs = "node:fs/promises";
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ fs)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: HTTP ${response.status}`);
  return response.arrayBuffer();
}
