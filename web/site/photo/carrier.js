// Carries a picture to a worker, which ends with its answer and so gives its memory back. On the
// static site this takes the place of page/js/photo/carrier.js.

/** @param {Blob} request @param {AbortSignal} signal @returns {Promise<string>} */
export function carry(request, signal) {
  signal.throwIfAborted();
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = () => reject(new Error("the worker did not start"));
    worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.response));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
