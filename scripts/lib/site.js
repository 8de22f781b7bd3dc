/** Builds dist/ from the page's source and pkg/. */
export async function buildSite() {
  const { build } = await import("vite");
  await build();
}
