/** What must finish before the page loads again. The last that was added goes first, so the store saves for all. */
const duties: (() => unknown)[] = [];

export function beforeReload(duty: () => unknown): void {
  duties.unshift(duty);
}

export async function reloadSafely(): Promise<void> {
  for (const duty of duties) await duty();
  location.reload();
}
