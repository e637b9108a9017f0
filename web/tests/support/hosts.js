// The browser, and the two ways in which the game is served.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";

export const ROOT = resolve(import.meta.dirname, "../../..");
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SHUDU = process.env.SHUDU_BIN ?? join(TARGET, "debug/shudu");
export const SITE = process.env.SHUDU_SITE ?? join(ROOT, "target/site");

/** Chromium would start a process for each of these parts of its own frame in every test. */
const UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess";

const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => resolve(folder, name)))
    .find(existsSync);

export const launchOptions = {
  executablePath: onPath(process.env.CHROMIUM || "chromium"),
  args: ["--disable-gpu", "--disable-quic", `--disable-features=${UNUSED}`],
};

export const firefoxOptions = {
  executablePath: onPath(process.env.FIREFOX || "firefox-esr", "firefox"),
  firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
};

/** Runs `shudu play`. `stop` kills it as a crash would. */
export async function startServer({ port = 0, inputs = [] } = {}) {
  const child = spawn(SHUDU, ["play", "--no-open", "--port", `${port}`, ...inputs], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exit = once(child, "exit");
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), exit]);
  if (typeof url !== "string") throw new Error(`shudu play ended with status ${url}`);
  const stop = async () => {
    child.kill("SIGKILL");
    await exit;
  };
  return { url, port: new URL(url).port, stop };
}

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const PATH = "/some/path/";

/** Serves a folder as the plainest static host would, under a path. `post` answers a POST. */
export async function startSite({ port = 0, folder = SITE, post } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const path = pathname.slice(PATH.length);
    if (post && request.method === "POST") return post(path, request, response);
    const file = join(folder, path || "index.html");
    const body = pathname.startsWith(PATH) ? await readFile(file).catch(() => null) : null;
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const stop = async () => {
    server.close();
    server.closeAllConnections();
  };
  const chosen = server.address().port;
  return { url: `http://127.0.0.1:${chosen}${PATH}`, port: chosen, stop };
}

/** The page as it is on disk, in front of the engine of `shudu play`, which fails while `failing`. */
export async function startFromDisk() {
  const engine = await startServer();
  async function post(path, request, response) {
    const body = await buffer(request).catch(() => "");
    // A search stops when the page hangs up.
    const wanted = new AbortController();
    response.on("close", () => wanted.abort());
    const answer = host.failing
      ? null
      : await fetch(engine.url + path, { method: "POST", body, signal: wanted.signal }).catch(
          () => null,
        );
    response.writeHead(answer?.status ?? 503).end(await answer?.text().catch(() => ""));
  }
  const site = await startSite({ folder: join(ROOT, "web/page"), post });
  const host = { ...site, failing: false, stop: () => Promise.all([site.stop(), engine.stop()]) };
  return host;
}

export const START = { server: startServer, site: startSite };
