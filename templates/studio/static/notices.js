// Shows notes, warnings and errors.

import { button, byId, element } from "./dom.js";
import { reveal } from "./options.js";
import { say } from "./texts.js";

export class Notices {
  /** `dismissed(message)` hears which notice the user has closed. */
  constructor(id, dismissed = () => {}) {
    this.box = byId(id);
    this.dismissed = dismissed;
  }

  clear() {
    this.box.replaceChildren();
  }

  /** `level` is note, warning or error. `remark` is a text or what a job said, and `more` follows it. */
  add(level, remark, ...more) {
    const notice = this.make(level, remark, ...more);
    this.box.append(notice);
    if ("inView" in this.box.dataset) notice.scrollIntoView({ block: "nearest" });
    return notice;
  }

  make(level, remark, ...more) {
    const { message = remark, controls = {} } = remark;
    const prefix = level !== "note" && element("span", { className: "unseen" }, say(`spoken-${level}`), " ");
    const parts = Object.entries(controls).reduce((all, named) => all.flatMap(this.#linker(...named)), [message]);
    const dismiss = () => {
      notice.remove();
      this.dismissed(message);
    };
    const cross = button({ className: "dismiss", "aria-label": say("dismiss"), title: say("dismiss"), onclick: dismiss });
    const notice = element("p", { className: `notice ${level}` }, prefix, ...parts, " ", ...more, cross);
    return notice;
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
    const control = this.box.closest("dialog, body").querySelector(`[name="${name}"]`);
    const link = () => button({ className: "link", onclick: () => reveal(control) }, label);
    return (part) => (control && part.split ? part.split(label).flatMap((text) => [link(), text]).slice(1) : part);
  }
}
