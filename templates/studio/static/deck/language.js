// Keeps the built-in names in a project's own list in the project's language.

import { Notices } from "../notices.js";
import { project } from "../project.js";
import { runJob } from "../server.js";
import { Task } from "../task.js";
import { say } from "../texts.js";

const notices = new Notices("language-notices");
const task = new Task({ failed: notices.failed });

function translated({ table, changed }) {
  project.amend((next) => (next.table = table));
  notices.add("note", say("translated", { count: changed }));
}

project.watch(({ table, options: { lang = "en" } }) => {
  task.cancel();
  notices.clear();
  if (table?.named_in && table.named_in !== lang) task.run((signal) => runJob("translate", { table, lang }, { translated }, signal));
});
