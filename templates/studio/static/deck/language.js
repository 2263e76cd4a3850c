// Puts the built-in names among a project's own symbols into the language that was chosen.

import { Notices } from "../notices.js";
import { runJob } from "../server.js";
import { Task } from "../task.js";
import { say } from "../texts.js";

/** Call it with a change of language. `before` is the project until then. */
export function markUntranslated(project, before) {
  if (project.symbols) project.named_in ??= before.options.lang ?? "en";
}

export function setUpTranslation(project) {
  const notices = new Notices("language-notices");
  const task = new Task({ failed: notices.failed });

  function translated({ symbols, name, changed }) {
    project.amend((next) => {
      Object.assign(next, { symbols, name });
      delete next.named_in;
    });
    notices.add("note", say("translated", { count: changed }));
  }

  project.watch((value) => {
    task.cancel();
    notices.clear();
    if (!value.named_in) return;
    task.run((signal) => runJob("translate", { project: value, named_in: value.named_in }, { translated }, signal));
  });
}
