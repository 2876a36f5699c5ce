/** The words for a set of ids. In a `pattern` it stands for any of its words. */
export class Lexicon<Id extends string = string> {
  private readonly idsByWord = new Map<string, Id>();

  /** Each id's words are separated by spaces. */
  constructor(readonly entries: Readonly<Record<Id, string>>) {
    for (const id in entries) {
      for (const word of entries[id].split(" ")) this.idsByWord.set(word, id);
    }
  }

  idOf(word: string | undefined): Id | undefined {
    return word === undefined ? undefined : this.idsByWord.get(word);
  }

  /** The longest words come first, so that none is cut short by another. */
  toString(): string {
    return [...this.idsByWord.keys()].sort((a, b) => b.length - a.length).join("|");
  }
}
