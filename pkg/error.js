/** A refusal or a failure, with a stable `code` and a message that a writer can act on. */
export class FirstReaderError extends Error {
  /**
   * @param {import("./index.js").ErrorCode} code
   * @param {string} message
   * @param {ErrorOptions} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    this.name = "FirstReaderError";
    this.code = code;
  }
}

export const closed = () => new FirstReaderError("closed", "This has been closed. Create a new one.");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
