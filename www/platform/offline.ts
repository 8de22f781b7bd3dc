// The page's half of working offline; service-worker/ is the other.
import { wasmUrl } from "../../pkg/wasm.js";
import { loadShippedModel } from "./assets";

/** Where to download the whole product as one file; undefined inside that file. */
export const singleFileUrl = import.meta.env.MODE === "single" ? undefined : "./goodness.html";

/** Stores the site on this device. Where the browser will not, the site simply needs its network. */
export function keepOffline(): void {
  if (import.meta.env.MODE === "production") register().catch(() => undefined);
}

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  const update = (await workers.getRegistration())?.waiting;
  if (update) {
    // The page has only just opened, so switching to the version fetched last time interrupts nobody.
    workers.addEventListener("controllerchange", () => location.reload());
    update.postMessage("take over");
  }
  // The model is the last thing that the first screen waits for. Until it is here, a slow link is the page's.
  await loadShippedModel();
  const unusedBuild = /\/relaxed[^/]*$/.test((await wasmUrl()).pathname) ? "simd" : "relaxed";
  await workers.register(`./service-worker.js?without=${unusedBuild}`);
}
