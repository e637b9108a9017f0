// Runs the engine, whose side of this is bindings/wasm/src/lib.rs.

/**
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {() => number} respond
 */

/** Not streamed, which would fail on a host that does not know the type of a .wasm file. */
async function load() {
  const bytes = await (await fetch(new URL("engine.wasm", import.meta.url))).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(bytes, {
    host: { now: () => performance.now() },
  });
  return /** @type {Engine} */ (/** @type {unknown} */ (instance.exports));
}

/** @param {Engine} engine @param {string} request */
function respond(engine, request) {
  /** The address is asked for first, because memory may move. @param {number} length */
  const view = (length) => {
    const address = engine.buffer(length);
    return new Uint8Array(engine.memory.buffer, address, length);
  };
  const bytes = new TextEncoder().encode(request);
  view(bytes.length).set(bytes);
  return new TextDecoder().decode(view(engine.respond()));
}

const loading = load();

addEventListener("message", async ({ data }) => {
  try {
    postMessage({ response: respond(await loading, data) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
