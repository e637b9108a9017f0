// Opening a photo or a screenshot. This folder is loaded when the first one comes.

import { t } from "../text/index.js";
import { showCheck } from "./check.js";
import { MOST_MEGAPIXELS, readPhoto } from "./reader.js";
/** @import { App } from "../app.js" */

/** @param {App} app @param {Blob} file */
export async function openPhoto(app, file) {
  const found = await readPhoto(file, app.opening.start());
  if ("problem" in found) return app.tell(t(`photo.${found.problem}`, { size: MOST_MEGAPIXELS }));
  app.screen.notices.dismiss("passing");
  showCheck(app, found.picture, found.grids);
}
