// Reads one picture. The module's side of this is bindings/wasm-photo/src/lib.rs.

/**
 * @typedef {object} Reader
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} message
 * @property {() => number} read
 */

/** @param {Blob} request */
async function read(request) {
  const module = await (await fetch(new URL("photo.wasm", import.meta.url))).arrayBuffer();
  const { exports } = (await WebAssembly.instantiate(module)).instance;
  const reader = /** @type {Reader} */ (/** @type {unknown} */ (exports));
  const start = reader.message(request.size);
  new Uint8Array(reader.memory.buffer).set(new Uint8Array(await request.arrayBuffer()), start);
  const length = reader.read();
  const answer = reader.message(length);
  return new TextDecoder().decode(new Uint8Array(reader.memory.buffer, answer, length));
}

addEventListener("message", ({ data }) =>
  read(data).then(
    (response) => postMessage({ response }),
    (error) => postMessage({ error: String(error) }),
  ),
);
