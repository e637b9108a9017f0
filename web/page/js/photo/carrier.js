// Carries a picture to the local server. The static site has site/photo/carrier.js in this place.

/** @param {Blob} request @param {AbortSignal} signal */
export async function carry(request, signal) {
  return (await fetch("photo", { method: "POST", body: request, signal })).text();
}
