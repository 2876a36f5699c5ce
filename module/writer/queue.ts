const tails = new Map<string, Promise<unknown>>();

/** Runs work after all earlier work under the same key, whether that succeeded or not. */
export function enqueue<T>(key: string, work: () => Promise<T>): Promise<T> {
  const result = (tails.get(key) ?? Promise.resolve()).then(work);
  const tail = result
    .catch(() => undefined)
    .then(() => {
      if (tails.get(key) === tail) tails.delete(key);
    });
  tails.set(key, tail);
  return result;
}

/** Resolves when nothing is queued on this client. */
export async function idle(): Promise<void> {
  while (tails.size > 0) await Promise.all(tails.values());
}
