// Serves one whole version of the site from this device. A new version is stored beside it, checked file by file,
// and takes over only when no open page still needs the old one.
import { addPlugins, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by scripts/lib/site.js. */
declare const SITE_FILES: { url: string; revision: string | null; integrity: string }[];

/** A browser without relaxed SIMD cannot run the build with threads either. */
const unusedBuilds =
  new URLSearchParams(location.search).get("without") === "relaxed" ? /\/(relaxed|threads)-/ : /\/simd-/;

/** Makes the page cross-origin isolated, which threads need, on hosts that cannot set these headers themselves. */
function isolated(response: Response): Response {
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}

addPlugins([
  {
    handlerWillRespond: async ({ request, response }) =>
      request.destination === "document" ? isolated(response) : response,
  },
]);

precacheAndRoute(
  SITE_FILES.filter(({ url }) => !(url.endsWith(".wasm") && unusedBuilds.test(url))),
  { ignoreURLParametersMatching: [/.*/] },
);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event)));

async function takeOverIfAlone({ source }: ExtendableMessageEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
  else source?.postMessage("not yet");
}
