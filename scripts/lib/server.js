import { once } from "node:events";
import { createServer } from "node:http";
import os from "node:os";
import { parseArgs } from "node:util";
import { inRoot } from "./process.js";

const USAGE = `Serves the Goodness playground.

  --host        Let other devices on this network open it, too
  --port PORT   The port to listen on (default: 5173)
  --base PATH   Serve under a sub-path, such as /class/goodness/`;

/** @typedef {{ host?: boolean, port: number, base?: string, folder?: string }} ServerOptions */

/** Reads the command line. @returns {ServerOptions} */
export function serverOptions() {
  const { values } = parseArgs({
    options: {
      host: { type: "boolean" },
      port: { type: "string", default: process.env.PORT ?? "5173" },
      base: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65535) throw new Error(`--port must be 0 to 65535, not "${values.port}".`);
  return { ...values, port };
}

/** Serves a folder as a plain static host would: no special headers. @param {ServerOptions} options */
export async function listen({ host = false, port, base = "/", folder = inRoot("dist") }) {
  const { default: sirv } = await import("sirv");
  // `dev` looks each file up afresh, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  const { default: compression } = await import("@polka/compression");
  const compress = compression({ mimes: /text|javascript|wasm/ });
  const prefix = `/${base}/`.replace(/\/+/g, "/");
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(prefix)) return void response.writeHead(404).end(`The site is at ${prefix}`);
    request.url = request.url.slice(prefix.length - 1);
    compress(request, response, () => files(request, response));
  });
  await once(server.listen(port, host ? "0.0.0.0" : "127.0.0.1"), "listening").catch((error) => {
    throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is taken. Choose another with --port.`) : error;
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://localhost:${address.port}${prefix}` };
}

/** Makes a server's pages cross-origin isolated, which gives them threads. @param {import("node:http").Server} server */
export function isolate(server) {
  server.prependListener("request", (request, response) => {
    // Over plain http, browsers honour these headers on this computer only, and complain of them elsewhere.
    if (!/^(localhost|127\.0\.0\.1)(:|$)/.test(request.headers.host ?? "")) return;
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  });
}

/** Serves the site, and prints where to find it. @param {ServerOptions} options */
export async function serve(options) {
  const { server, url } = await listen(options);
  isolate(server);
  console.log(`\nGoodness is at ${url}`);
  for (const card of options.host ? Object.values(os.networkInterfaces()).flat() : []) {
    if (card?.family === "IPv4" && !card.internal)
      console.log(`On this network: ${url.replace("localhost", card.address)}`);
  }
}
