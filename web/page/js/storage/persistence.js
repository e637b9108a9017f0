// A browser may delete what a page has stored: Safari does after seven days without a visit.

import { browserArea, trySet } from "./vault.js";

/** Not a record, since it is about this browser and has no place in an export. */
const WARNED = "shudu-warned";

export class Persistence {
  /** Whether the browser has declined to keep the data for good. */
  refused = false;
  #asked = false;

  /**
   * Asks, once in a visit. Firefox passes the question to the player, so it should wait until
   * there is something to lose.
   * @returns {Promise<boolean>} whether to warn the player, which is done once in a browser
   */
  async request() {
    if (this.#asked) return false;
    this.#asked = true;
    this.refused = !(await navigator.storage?.persist?.().catch(() => false));
    const area = browserArea("localStorage");
    return this.refused && !area?.getItem(WARNED) && trySet(area, WARNED, "yes");
  }
}
