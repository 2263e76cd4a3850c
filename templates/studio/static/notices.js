// Shows notes, warnings and errors, in the command line's own words.

import { button, byId, element } from "./dom.js";
import { controlOf, reveal } from "./options.js";

const SPOKEN = { note: "", warning: "Warning: ", error: "Error: " };

export class Notices {
  constructor(id) {
    this.box = byId(id);
  }

  clear() {
    this.box.replaceChildren();
  }

  /** `level` is note, warning or error. `more` follows the message. */
  add(level, message, ...more) {
    const prefix = element("span", { className: "unseen" }, SPOKEN[level]);
    const parts = message.split(/((?<![\w-])--[a-z][a-z-]*[a-z])/).map(this.#linked, this);
    this.box.append(element("p", { className: `notice ${level}` }, prefix, ...parts, " ", ...more));
  }

  /** Handlers for a job's remarks. */
  get handlers() {
    return {
      note: ({ message }) => this.add("note", message),
      warning: ({ message }) => this.add("warning", message),
    };
  }

  /** A flag in a message leads to the control that sets it. */
  #linked(text) {
    const control = text.startsWith("--") && controlOf(text, this.box.closest("dialog, main"));
    return control ? button({ className: "link flag", onclick: () => reveal(control) }, text) : text;
  }
}
