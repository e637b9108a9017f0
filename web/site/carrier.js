// Carries messages to the engine in a worker. On the static site this takes the place of
// page/js/engine/carrier.js, and has the same exports.

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {(response: string) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/** The first is being worked on. @type {Job[]} */
const queue = [];
/** @type {Worker | null} */
let worker = null;

function startWorker() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @param {{ response?: string, error?: string }} outcome */
  const finish = ({ response, error }) => {
    if (worker !== started) return;
    const job = queue.shift();
    if (response === undefined) {
      stopWorker();
      job?.reject(new Error(error));
    } else job?.resolve(response);
    work();
  };
  started.onmessage = ({ data }) => finish(data);
  started.onerror = () => finish({ error: "the worker did not start" });
  return started;
}

function stopWorker() {
  worker?.terminate();
  worker = null;
}

function work() {
  if (queue.length > 0) (worker ??= startWorker()).postMessage(queue[0].request);
}

/** A new worker costs more than the wait for a request that is about to be answered. */
const GRACE = 100;

/** A search cannot be interrupted, so to stop one is to end its worker. @param {Job} job */
function abandon(job) {
  if (queue.indexOf(job) > 0) queue.splice(queue.indexOf(job), 1);
  setTimeout(() => {
    if (queue[0] !== job) return;
    stopWorker();
    queue.shift();
    work();
  }, GRACE);
}

/** @param {string} request @param {AbortSignal} signal @returns {Promise<string>} */
export function carry(request, signal) {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const job = { request, resolve, reject };
    signal.addEventListener("abort", () => {
      reject(signal.reason);
      if (queue.includes(job)) abandon(job);
    });
    if (queue.push(job) === 1) work();
  });
}

/** Only `shudu play` offers collections. */
export const fetchCollection = async () => null;

export const UNREACHABLE = "engine.not-loaded";

// The engine loads while the page does, even if a saved game needs nothing of it yet.
worker = startWorker();
