// What a tab is working on. It outlives a reload, and a duplicated tab gets a copy of its own.

const MOST_UNDOS = 100;

export function recall(key, usual) {
  try {
    return JSON.parse(sessionStorage.getItem(`playpress.${key}`)) ?? usual;
  } catch {
    return usual;
  }
}

export function remember(key, value) {
  try {
    sessionStorage.setItem(`playpress.${key}`, JSON.stringify(value));
  } catch {
    // Storage is switched off, which costs only the reload.
  }
}

/** A game's project. Listeners hear each change, with the `hint` that was given with it. */
export class SavedProject {
  #earlier = [];
  #listeners = [];

  constructor(game) {
    this.value = recall(game, { game, options: {}, files: {} });
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  watch(listener) {
    this.#listeners.push(listener);
  }

  /** `edit` changes a copy. Gives whether that made a difference. */
  change(edit, hint) {
    const next = structuredClone(this.value);
    edit(next);
    if (JSON.stringify(next) === JSON.stringify(this.value)) return false;
    this.#earlier = [...this.#earlier.slice(1 - MOST_UNDOS), this.value];
    this.#become(next, hint);
    return true;
  }

  undo() {
    if (this.canUndo) this.#become(this.#earlier.pop());
  }

  /** Tells the listeners again, as when the server has its files back. */
  refresh(hint) {
    for (const listener of this.#listeners) listener(this.value, hint);
  }

  #become(value, hint) {
    this.value = value;
    remember(value.game, value);
    this.refresh(hint);
  }
}
