// A plain static file server, for this machine alone.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/**
 * @param {string} folder
 * @param {object} [options] any free port, the root path and no compression, unless given
 * @param {number} [options.port]
 * @param {string} [options.base]
 * @param {boolean} [options.gzip]
 * @param {typeof TYPES} [options.types]
 * @param {string[] | "the folder's own"} [options.relays] what relays.json lists. Unless given it is this server, which
 *   is no relay, so that no test can reach a public one.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serve(folder, { port = 0, base = "/", gzip = false, types = TYPES, relays } = {}) {
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  const server = createServer(async (request, response) => {
    try {
      const path = posix.normalize(decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname));
      if (!path.startsWith(base)) throw new Error("outside the site");
      const file = join(folder, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
      const isList = path === `${base}relays.json` && relays !== "the folder's own";
      const body = isList ? JSON.stringify(relays ?? [`ws://${request.headers.host}`]) : await readFile(file);
      if (gzip && !packed.has(file)) packed.set(file, gzipSync(body));
      if (gzip) response.setHeader("content-encoding", "gzip");
      response.writeHead(200, { "content-type": types[extname(file)] ?? "text/plain", "cache-control": "no-cache" });
      response.end(packed.get(file) ?? body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    async close() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
