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

const NEW_OPTIONS = JSON.parse(document.body.dataset.newOptions);
const fresh = (game) => ({ game, options: { ...NEW_OPTIONS }, files: {}, set: "default", symbols: null, name: "" });

/**
 * A game's project. Listeners hear each change, with the `hint` that was given with it.
 * `stored` says which saved project it is: its `id`, its `revision` and the `text` last saved.
 */
export class SavedProject {
  #earlier = [];
  #later = [];
  #listeners = [];

  constructor() {
    const game = document.body.dataset.page;
    this.value = recall(game, fresh(game));
    this.stored = recall(`${game}.stored`, {});
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get isUntouched() {
    return !this.stored.id && JSON.stringify(this.value) === JSON.stringify(fresh(this.value.game));
  }

  watch(listener) {
    this.#listeners.push(listener);
  }

  /** `edit` changes a copy. With a `stored` among the hints, that is another project from now on. */
  change(edit, hint) {
    const next = structuredClone(this.value);
    edit(next);
    // Even no change is worth telling: the server may just have got its files back.
    if (JSON.stringify(next) !== JSON.stringify(this.value)) {
      this.#earlier = [...this.#earlier.slice(1 - MOST_UNDOS), [this.value, this.stored]];
      this.#later = [];
    }
    this.#become(next, hint?.stored, hint);
  }

  /** Another project takes its place, or else a new one. */
  replace(other = fresh(this.value.game), stored = {}) {
    const swap = (next) => {
      for (const key of Object.keys(next)) delete next[key];
      Object.assign(next, other);
    };
    this.change(swap, { stored: { ...stored, text: stored.id && JSON.stringify(other) } });
  }

  /** Completes the last change, and is undone together with it. */
  amend(edit, hint) {
    const next = structuredClone(this.value);
    edit(next);
    this.#become(next, this.stored, hint);
  }

  undo() {
    this.#travel(this.#earlier, this.#later);
  }

  redo() {
    this.#travel(this.#later, this.#earlier);
  }

  refresh(hint) {
    for (const listener of this.#listeners) listener(this.value, hint);
  }

  /** Lets the tab outlive a reload. */
  note() {
    remember(this.value.game, this.value);
    remember(`${this.value.game}.stored`, this.stored);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push([this.value, this.stored]);
    this.#become(...from.pop());
  }

  #become(value, stored = this.stored, hint = undefined) {
    Object.assign(this, { value, stored });
    this.note();
    this.refresh(hint);
  }
}
