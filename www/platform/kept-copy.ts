/**
 * Reads a large file that never changes from this device's store, or else from `download`. It is stored only once
 * `read` has accepted it, so a broken download or a Wi-Fi login page is never kept.
 */
export async function keptCopy<T>(
  url: URL,
  download: () => Promise<Response>,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const store =
    import.meta.env.MODE === "production"
      ? await globalThis.caches?.open("goodness-data-1").catch(() => undefined)
      : undefined;
  const kept = await store?.match(url).catch(() => undefined);
  if (kept) {
    return read(kept).catch(async (error: unknown) => {
      if (!(error instanceof DOMException && error.name === "AbortError")) await store?.delete(url);
      throw error;
    });
  }
  const response = await download();
  const copy = store && response.clone();
  const result = await read(response);
  if (copy) await store.put(url, copy).catch(() => undefined);
  return result;
}
