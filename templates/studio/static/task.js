// Work that takes a while: only its newest run counts, unless the runs are queued.

import { announce, byId } from "./dom.js";
import { Problem } from "./server.js";
import { say } from "./texts.js";

export class Task {
  #controller = null;
  #last = Promise.resolve();

  /** `view` hears `busy(running)`, `progress(event)` and `failed(problem)`. */
  constructor(view) {
    this.view = view;
  }

  get running() {
    return this.#controller !== null;
  }

  /** Cancels the run before. `work` gets a signal, and a function to report progress to. */
  async run(work) {
    this.#controller?.abort();
    const controller = (this.#controller = new AbortController());
    this.view.busy?.(true);
    try {
      await work(controller.signal, (event) => this.view.progress?.(event));
    } catch (error) {
      if (controller.signal.aborted) return;
      if (!(error instanceof Problem)) throw error;
      this.view.failed(error);
    } finally {
      if (this.#controller === controller) this.#finish();
    }
  }

  /** Like `run`, but after all that was queued before. */
  queue(work) {
    this.#last = this.#last.then(() => this.run(work)).catch(reportError);
    return this.#last;
  }

  /** Waits also for what is queued meanwhile. */
  async idle() {
    const awaited = this.#last;
    await awaited;
    if (awaited !== this.#last) await this.idle();
  }

  cancel() {
    if (!this.running) return;
    this.#controller.abort();
    this.#finish();
  }

  #finish() {
    this.#controller = null;
    this.view.busy?.(false);
  }
}

/** A task with a progress bar and a button that cancels it. */
export function taskWithBar(id, failed) {
  const box = byId(id);
  const [stage, cancel, bar] = box.children;
  let opener = null;
  const task = new Task({
    failed,
    busy(running) {
      if (running) opener = document.activeElement;
      else if (document.activeElement === cancel) opener?.focus();
      box.hidden = !running;
      stage.textContent = say("starting");
      bar.removeAttribute("value");
    },
    progress(event) {
      stage.textContent = say("stage", event);
      Object.assign(bar, { max: event.total || 1, value: event.done });
    },
  });
  cancel.onclick = () => {
    task.cancel();
    announce(say("cancelled"));
  };
  return task;
}

/** The task that fills the stage. The next change replaces it, so it needs no button. */
export function stageTask(failed) {
  const show = (text) => (byId("working").textContent = text);
  return new Task({
    failed,
    busy(running) {
      byId("stage").setAttribute("aria-busy", running);
      show(running ? say("working") : "");
    },
    progress: (event) => show(say("stage", event)),
  });
}
