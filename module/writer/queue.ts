/** Queues of work on this client, one for each key, such as an actor's uuid. */

/** For each key, a promise that resolves once the work that was queued last has ended. */
const queueEnds = new Map<string, Promise<void>>();

/** Runs work after all earlier work under the same key, whether that succeeded or not. */
export function enqueue<T>(key: string, work: () => Promise<T>): Promise<T> {
  const earlier = queueEnds.get(key) ?? Promise.resolve();
  const result = earlier.then(work);
  const forgetIfLast = (): void => {
    if (queueEnds.get(key) === end) queueEnds.delete(key);
  };
  const end = result.catch(() => undefined).then(forgetIfLast);
  queueEnds.set(key, end);
  return result;
}

/** Resolves when nothing is queued on this client. */
export async function idle(): Promise<void> {
  while (queueEnds.size > 0) await Promise.all(queueEnds.values());
}
