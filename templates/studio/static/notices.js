// Shows notes, warnings and errors.

import { button, byId, element } from "./dom.js";
import { reveal } from "./options.js";
import { say } from "./texts.js";

export class Notices {
  constructor(id) {
    this.box = byId(id);
  }

  clear() {
    this.box.replaceChildren();
  }

  /** `level` is note, warning or error. `remark` is a text or what a job said, and `more` follows it. */
  add(level, remark, ...more) {
    const notice = this.make(level, remark, ...more);
    this.box.append(notice);
    return notice;
  }

  make(level, remark, ...more) {
    const { message = remark, controls = {} } = remark;
    const prefix = level !== "note" && element("span", { className: "unseen" }, say(`spoken-${level}`), " ");
    const parts = Object.entries(controls).reduce((all, named) => all.flatMap(this.#linker(...named)), [message]);
    return element("p", { className: `notice ${level}` }, prefix, ...parts, " ", ...more);
  }

  /** Handlers for a job's remarks. */
  get handlers() {
    return { note: (remark) => this.add("note", remark), warning: (remark) => this.add("warning", remark) };
  }

  /** What a task does with its problem. */
  get failed() {
    return (problem) => this.add("error", problem);
  }

  /** A control's label in a message leads to the control. */
  #linker(label, name) {
    const control = this.box.closest("dialog, main").querySelector(`[name="${name}"]`);
    const link = () => button({ className: "link", onclick: () => reveal(control) }, label);
    return (part) => (control && part.split ? part.split(label).flatMap((text) => [link(), text]).slice(1) : part);
  }
}
