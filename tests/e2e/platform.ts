import type { BrowserContext, Page } from "@playwright/test";

/** Makes the browser deny relaxed SIMD, as Safari does, so that the page loads its plain build. Call before `goto`. */
export async function withoutRelaxedSimd(target: Page | BrowserContext) {
  await target.addInitScript(() => {
    const { validate } = WebAssembly;
    const relaxedSwizzle = "253,128,2";
    WebAssembly.validate = (bytes) => !String(bytes).includes(relaxedSwizzle) && validate(bytes);
  });
}
