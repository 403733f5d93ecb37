/**
 * Remembers what `make` gives for each key, but not its failures, so that asking again tries again.
 * @template {unknown[]} Rest
 * @template Value
 * @param {(key: string, ...rest: Rest) => Promise<Value>} make
 * @returns {(key: string, ...rest: Rest) => Promise<Value>}
 */
export function remembered(make) {
  /** @type {Map<string, Promise<Value>>} */
  const made = new Map();
  return (key, ...rest) => {
    const value = made.get(key) ?? make(key, ...rest);
    made.set(key, value);
    value.catch(() => made.delete(key));
    return value;
  };
}

/**
 * Settles as `promise` does, or as soon as `signal` aborts.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export function abortable(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
