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

/** The code of the language that a file of this site holds, if any. */
function languageOf(url: string): string | undefined {
  const { href } = new URL(url, location.href);
  return href.startsWith(`${self.registration.scope}assets/`)
    ? /\/language-([\w-]+)-[\w-]{8}\./.exec(href)?.[1]
    : undefined;
}

precacheAndRoute(
  SITE_FILES.filter(({ url }) => !languageOf(url) && !(url.endsWith(".wasm") && unusedBuilds.test(url))),
  { ignoreURLParametersMatching: [/.*/] },
);

/** The page puts a language here once it has used it. */
const keptLanguages = (): Promise<Cache> => caches.open("goodness-languages");

async function updateLanguages(): Promise<void> {
  const store = await keptLanguages();
  const used = (await store.keys()).map(({ url }) => languageOf(url));
  for (const { url, integrity } of SITE_FILES) {
    const code = languageOf(url);
    if (code && used.includes(code) && !(await store.match(url))) await store.add(new Request(url, { integrity }));
  }
}

async function deleteOldLanguages(): Promise<void> {
  const store = await keptLanguages();
  for (const { url } of await store.keys()) {
    if (languageOf(url) && !SITE_FILES.some((file) => url.endsWith(file.url))) await store.delete(url);
  }
}

self.addEventListener("install", (event) => event.waitUntil(updateLanguages()));

self.addEventListener("activate", (event) => event.waitUntil(deleteOldLanguages().then(() => self.clients.claim())));

self.addEventListener("fetch", (event) => {
  if (!languageOf(event.request.url)) return;
  const kept = caches.match(event.request, { ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event)));

async function takeOverIfAlone({ source }: ExtendableMessageEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
  else source?.postMessage("not yet");
}
