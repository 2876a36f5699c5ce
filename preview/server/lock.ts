/** One preview at a time may use a world's folder, since each saves the whole world over the other's. */
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

/** The locks that this process holds. A lock with its id that is not among them is from an earlier life of that id. */
const ownLocks = new Set<string>();

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

function isRunning(processId: number): boolean {
  if (!Number.isInteger(processId) || processId <= 0) return false;
  try {
    // Signal 0 is not sent. It only asks whether the process is there.
    process.kill(processId, 0);
    return true;
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function tryToCreate(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

/** Takes the folder's lock, and returns the function that gives it back. The lock of a dead process is taken over. */
export function lockFolder(folder: string): () => void {
  const lock = path.resolve(folder, "preview.lock");
  while (!tryToCreate(lock)) {
    const holder = Number(readFileSync(lock, "utf8"));
    const isInUse = holder === process.pid ? ownLocks.has(lock) : isRunning(holder);
    if (isInUse) {
      const advice = `Stop it, or choose another folder with --data. If none is running, delete ${lock}.`;
      throw new Error(`Another preview (process ${holder}) is using ${folder}. ${advice}`);
    }
    rmSync(lock, { force: true });
  }
  ownLocks.add(lock);
  return () => {
    ownLocks.delete(lock);
    rmSync(lock, { force: true });
  };
}
