// One value kept in the browser, which may refuse to keep it.

export class Store {
  isWorking = true;
  #area;
  #key;
  #known = null;

  // `area` is the name of a storage, since in a sandboxed frame even to mention one throws.
  constructor(area, key) {
    [this.#area, this.#key] = [area, key];
  }

  // The value, unless it is the one that this page last read or wrote.
  readNew() {
    try {
      const text = window[this.#area].getItem(this.#key);
      if (text === this.#known) return null;
      this.#known = text;
      return JSON.parse(text);
    } catch {
      return null;
    }
  }

  write(value) {
    const text = JSON.stringify(value);
    try {
      window[this.#area].setItem(this.#key, text);
      [this.#known, this.isWorking] = [text, true];
    } catch {
      this.isWorking = false;
    }
  }
}
