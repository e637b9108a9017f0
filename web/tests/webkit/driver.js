// WebKitGTK, through its WebDriver. Playwright can drive only a WebKit of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE = 120_000;

/** Waits until `attempt` gives something true, and gives that. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await pause(50)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(`never true: ${attempt}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = "POST") {
    const { value } = await (
      await fetch(base + path, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => fetch(`${base}/status`).catch(() => false));
  const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE } } };
  base += `/session/${(await send("/session", { capabilities })).sessionId}`;

  const act = (source) => send("/actions", { actions: [source] });
  const tabOf = (handle) => {
    const bringToFront = () => send("/window", { handle });
    return {
      bringToFront,
      async goto(url) {
        await bringToFront();
        await send("/url", { url: "about:blank" });
        await send("/url", { url });
      },
      reload: () => send("/refresh", {}),
      evaluate: (code, argument = null) =>
        send("/execute/sync", { script: `return (${code})(arguments[0])`, args: [argument] }),
      click([x, y]) {
        const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
        const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
        return act({ type: "pointer", id: "mouse", actions: [move, ...press] });
      },
      type(keys) {
        const press = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
        return act({ type: "key", id: "keys", actions: [...keys].flatMap(press) });
      },
    };
  };
  return {
    tab: tabOf(await send("/window", undefined, "GET")),
    newTab: async () => tabOf((await send("/window/new", { type: "window" })).handle),
    async stop() {
      await send("", undefined, "DELETE").finally(() => driver.kill());
    },
  };
}
