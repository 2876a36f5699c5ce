/** What an actor's sheet remembers between drawings. None of it is stored. */
import type { OpenSheet } from "./shared";

export interface SheetMemory {
  /** The traits that the compact sheet shows even at their defaults, in the order of their coming. */
  unfolded: Set<string>;
  /** The Attribute that the next Skill is rolled with, in place of its usual one. */
  attribute?: string;
}

const memories = new WeakMap<OpenSheet, SheetMemory>();

export function memoryOf(sheet: OpenSheet): SheetMemory {
  const memory = memories.get(sheet) ?? { unfolded: new Set<string>() };
  memories.set(sheet, memory);
  return memory;
}
