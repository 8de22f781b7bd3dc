// The page's half of working offline; service-worker/ is the other.
import { wasmUrl } from "../../pkg/wasm.js";
import { loadShippedModel } from "./assets";

/** Where to download the whole product as one file; undefined inside that file. */
export const singleFileUrl = import.meta.env.MODE === "single" ? undefined : "./goodness.html";

/** After this long the page opens on the old version, and reloads whenever the new one does take over. */
const TAKE_OVER_MILLISECONDS = 10_000;

/**
 * Switches to the version that was fetched last time, unless another tab needs the old one. Await it before loading
 * anything: Chromium puts the switch off while the old worker has requests, and would then reload in the middle of work.
 */
export async function takeUpdate(): Promise<void> {
  const update = await waitingUpdate().catch(() => undefined);
  if (!update) return;
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  await new Promise((goOn) => {
    navigator.serviceWorker.onmessage = goOn;
    setTimeout(goOn, TAKE_OVER_MILLISECONDS);
    update.postMessage("take over");
  });
}

async function waitingUpdate(): Promise<ServiceWorker | null | undefined> {
  const workers = navigator.serviceWorker;
  return workers.controller && (await workers.getRegistration())?.waiting;
}

const FIRST_RETRY_MILLISECONDS = 5000;
const LONGEST_RETRY_MILLISECONDS = 300_000;

/** Stores the site on this device, however many tries that takes. Where the browser will not, it needs its network. */
export async function keepOffline(languageFile?: string): Promise<void> {
  if (import.meta.env.MODE !== "production" || !("serviceWorker" in navigator)) return;
  // The model is the last thing that the first screen waits for. Until it is here, a slow link is the page's.
  await loadShippedModel().catch(() => undefined);
  let wait = FIRST_RETRY_MILLISECONDS;
  while (!(await install(languageFile).catch(() => false))) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    wait = Math.min(2 * wait, LONGEST_RETRY_MILLISECONDS);
  }
}

/** Returns whether some version of the site is now stored. One file that fails to arrive fails the whole try. */
async function install(languageFile?: string): Promise<boolean> {
  // The service worker stores no language by itself, but serves and updates those that it finds here.
  const languages = await caches.open("goodness-languages");
  if (languageFile && !(await languages.match(languageFile))) await languages.add(languageFile);
  const unusedBuild = /\/relaxed[^/]*$/.test((await wasmUrl()).pathname) ? "simd" : "relaxed";
  const { active, installing } = await navigator.serviceWorker.register(`./service-worker.js?without=${unusedBuild}`);
  if (active || !installing) return true;
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  return installing.state !== "redundant";
}
