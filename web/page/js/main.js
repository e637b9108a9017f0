import { App } from "./app.js";
import { listenToImports } from "./input/files.js";
import { listenToKeys } from "./input/keyboard.js";
import { openInput, openLink } from "./opening.js";
import { blankScene } from "./scenes/scene.js";
import { Journal } from "./storage/journal.js";
import { Saves } from "./storage/saves.js";
import { browserArea } from "./storage/vault.js";

const saves = new Saves(browserArea("localStorage"), browserArea("sessionStorage"));
const app = new App(saves);
saves.open(await Journal.open());
app.update();

listenToKeys((intent) => app.handle(intent));
listenToImports((input) => openInput(app, input));

const tick = () => app.update(() => app.scene?.tick?.());
setInterval(tick, 1000);
document.addEventListener("visibilitychange", tick);
addEventListener("storage", () => app.update());
addEventListener("hashchange", () => openLink(app, location.hash));
addEventListener("beforeunload", (event) => saves.unsaved && event.preventDefault());

await openLink(app, location.hash);
// Without a puzzle there is still the menu, and the notice that says why.
if (!app.scene) app.update(() => (app.scene = blankScene));
