// Stand-ins for a browser's storage.

import { Saves } from "../../page/js/storage/saves.js";

/** It refuses the keys that `isFull` names. */
export class Area extends Map {
  isFull = () => false;
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);
  key = (index) => [...this.keys()][index];
  get length() {
    return this.size;
  }
  setItem(key, text) {
    if (this.isFull(key)) throw new Error("full");
    this.set(key, text);
  }
}

export const tab = (area = new Area()) => new Saves(area, new Area());
