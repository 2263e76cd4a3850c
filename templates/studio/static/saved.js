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

const fresh = (game) => ({ game, options: {}, files: {}, set: "default", symbols: null, name: "" });

/** A game's project. Listeners hear each change, with the `hint` that was given with it. */
export class SavedProject {
  #earlier = [];
  #listeners = [];

  constructor() {
    const game = document.body.dataset.page;
    this.value = recall(game, fresh(game));
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  watch(listener) {
    this.#listeners.push(listener);
  }

  /** `edit` changes a copy. */
  change(edit, hint) {
    const next = structuredClone(this.value);
    edit(next);
    // Even no change is worth telling: the server may just have got its files back.
    if (JSON.stringify(next) !== JSON.stringify(this.value)) {
      this.#earlier = [...this.#earlier.slice(1 - MOST_UNDOS), this.value];
    }
    this.#become(next, hint);
  }

  /** Takes another project's place, or else starts over. */
  replace(other = fresh(this.value.game)) {
    this.change((next) => {
      for (const key of Object.keys(next)) delete next[key];
      Object.assign(next, other);
    });
  }

  /** Completes the last change, and is undone together with it. */
  amend(edit) {
    const next = structuredClone(this.value);
    edit(next);
    this.#become(next);
  }

  undo() {
    if (this.canUndo) this.#become(this.#earlier.pop());
  }

  refresh(hint) {
    for (const listener of this.#listeners) listener(this.value, hint);
  }

  #become(value, hint) {
    this.value = value;
    remember(value.game, value);
    this.refresh(hint);
  }
}
