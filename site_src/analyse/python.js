// The worker, as the page sees it: one request at a time, which can be stopped or replaced.

// A worker that has not obeyed by then is ended, and another is started.
const PATIENCE_MS = { stop: 4000, drop: 2500 };
const NO_START = "Could not start Python: a part of it did not arrive, or this browser is too old.";

export class Python {
  isReady = false;
  #runtime;
  #worker;
  #task; // What the worker is doing: its `onmessage`, and `resolve` and `reject` for its end.
  #started;
  #queue = Promise.resolve();
  #latest;

  constructor(runtime) {
    this.#runtime = runtime;
  }

  /** Resolves once the worker can take a request. After a failure it tries anew. */
  ready() {
    if (!this.#started) {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = ({ message }) => this.#hear({ kind: "crash", message });
      this.#started = this.#post({ runtime: this.#runtime }).then(
        () => (this.isReady = true),
        () => Promise.reject(new Error(NO_START)),
      );
    }
    return this.#started;
  }

  /** Carries out a request in place of any earlier one, of which no more is heard. */
  ask(request, onmessage) {
    this.drop();
    const own = (this.#latest = {});
    const done = this.#queue.then(async () => {
      await this.ready();
      if (own !== this.#latest) return;
      own.isPosted = true;
      await this.#post({ request }, (message) => own === this.#latest && onmessage(message));
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Asks for the best so far. */
  stop() {
    if (this.#latest?.isPosted) this.#wish("stop");
    else this.drop();
  }

  drop() {
    this.#latest = undefined;
    this.#wish("drop");
  }

  #wish(wish) {
    const task = this.#task;
    if (!task?.onmessage) return; // The worker is idle, or is still starting.
    this.#worker.postMessage({ wish });
    setTimeout(() => {
      if (task !== this.#task) return;
      this.#end();
      task.resolve();
      this.ready().catch(() => {}); // The next request tries again, and reports a failure.
    }, PATIENCE_MS[wish]);
  }

  #post(message, onmessage) {
    return new Promise((resolve, reject) => {
      this.#task = { onmessage, resolve, reject };
      this.#worker.postMessage(message);
    });
  }

  #hear(message) {
    const task = this.#task;
    if (message.kind === "crash") {
      this.#end();
      console.warn(message.message);
      const cause = (message.message ?? "").trim().split("\n").at(-1);
      task?.reject(new Error(`The analysis failed in this browser: ${cause}`));
    } else if (message.kind === "idle") {
      this.#task = undefined;
      task.resolve();
    } else {
      task.onmessage(message);
    }
  }

  #end() {
    this.#worker.terminate();
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#task = this.#started = undefined;
    this.isReady = false;
  }
}
