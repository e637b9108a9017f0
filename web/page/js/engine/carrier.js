// Carries messages to the local server. The static site has web/site/carrier.js in this place.

/** @param {string} request @param {AbortSignal} signal */
export async function carry(request, signal) {
  const headers = { "Content-Type": "application/json" };
  return (await fetch("engine", { method: "POST", headers, body: request, signal })).text();
}

/**
 * The puzzles that were given to `shudu play`.
 * @param {string} id @returns {Promise<import("./messages.js").Contents | null>}
 */
export async function fetchCollection(id) {
  const response = await fetch(`collections/${encodeURIComponent(id)}`).catch(() => null);
  return response?.ok ? response.json() : null;
}

/** What the player is told when the engine does not answer. */
export const UNREACHABLE = "engine.server-gone";
