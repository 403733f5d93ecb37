/**
 * Work of which only the newest run counts. Starting a run aborts the one before, and an aborted
 * run's failure is nobody's business.
 */
export class Latest {
  #controller = new AbortController();
  #timer = 0;
  #work;
  #fail;

  /**
   * @param {(signal: AbortSignal) => Promise<void>} work must show nothing once `signal` aborts
   * @param {(error: unknown) => void} fail
   */
  constructor(work, fail) {
    this.#work = work;
    this.#fail = fail;
  }

  /** @param {number} delay in milliseconds, to wait for a pause in the typing */
  run(delay = 0) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#timer = window.setTimeout(async () => {
      try {
        await this.#work(signal);
      } catch (error) {
        if (!signal.aborted) this.#fail(error);
      }
    }, delay);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#controller.abort();
  }
}

/** How long the typing must pause before the text is read again, in milliseconds. */
export const TYPING_PAUSE = 400;
