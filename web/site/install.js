// Browsers offer service workers only to secure addresses. Elsewhere the game needs the network.
navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
