// Asking for steps. The short path of one of the hardest puzzles can take a phone minutes to plan, so
// after a while the easiest step is asked for instead.

/** @import { Pace } from "./messages.js" */

const PATIENCE = 5000;

/**
 * @template T @param {(pace: Pace, signal: AbortSignal) => Promise<T>} request
 * @param {AbortSignal} signal @returns {Promise<{ answer: T, pace: Pace }>}
 */
export async function plannedOrHasty(request, signal) {
  signal.throwIfAborted();
  const planning = new AbortController();
  const giveUp = () => planning.abort();
  const timer = setTimeout(giveUp, PATIENCE);
  signal.addEventListener("abort", giveUp);
  try {
    return { answer: await request("planned", planning.signal), pace: "planned" };
  } catch (error) {
    if (!planning.signal.aborted) throw error;
    return { answer: await request("hasty", signal), pace: "hasty" };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
  }
}
