// Serves one whole version of the site from this device. A new version is stored beside it, checked file by file,
// and takes over only when no open page still needs the old one.
import { precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by scripts/lib/site.js. */
declare const SITE_FILES: { url: string; revision: string | null; integrity: string }[];

const unusedBuild = `assets/${new URLSearchParams(location.search).get("without")}-`;

precacheAndRoute(
  SITE_FILES.filter(({ url }) => !(url.endsWith(".wasm") && url.startsWith(unusedBuild))),
  { ignoreURLParametersMatching: [/.*/] },
);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event)));

async function takeOverIfAlone({ source }: ExtendableMessageEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
  else source?.postMessage("not yet");
}
