// The one door to the engine, which does all the reasoning.

import { carry } from "./carrier.js";
/** @import { Answer, Request } from "./messages.js" */

/** @typedef {{ [Each in Answer as Each["type"]]: Each["answer"] }} Answers */

export class EngineError extends Error {
  /** @param {"unreachable" | "timeout" | "refused"} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * Rejects with an {@link EngineError}, or with the signal's reason once that is aborted.
 * @template {Request["type"]} Type
 * @param {Type} type @param {Omit<Extract<Request, { type: Type }>, "type">} fields
 * @param {AbortSignal} signal
 * @returns {Promise<Answers[Type]>}
 */
export async function ask(type, fields, signal) {
  signal.throwIfAborted();
  let response;
  try {
    response = JSON.parse(await carry(JSON.stringify({ type, ...fields }), signal));
  } catch (error) {
    signal.throwIfAborted();
    throw new EngineError("unreachable", String(error));
  }
  signal.throwIfAborted();
  if (response.error) throw new EngineError(response.error.code, response.error.message);
  return response.answer;
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** A line of work in which only the latest request matters: starting one stops the one before. */
export class Latest {
  #controller = new AbortController();

  start() {
    this.stop();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  stop() {
    this.#controller.abort();
  }
}
