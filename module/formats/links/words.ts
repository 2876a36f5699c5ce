/** Splits the text after `/condition` into words and `key=value` options. */

export interface Word {
  text: string;
  /** A quoted word is part of the condition's name, even if it looks like an amount or a flag. */
  isQuoted: boolean;
}

export interface LinkWords {
  words: Word[];
  /** The values are as they were typed. */
  options: Map<string, string>;
}

/** An editor may have curled the quotes, and a Chinese keyboard types full-width ones. */
const TOKEN = /(?:([\p{L}\p{N}_-]+)[=＝])?(?:["“”＂「]([^"“”＂」]*)["“”＂」]|(\S+))/gu;

/** Makes full-width letters and digits, and the minus sign, ordinary. */
export function normalized(text: string): string {
  return text.normalize("NFKC").replaceAll("−", "-");
}

/** The form in which names are compared. Case, spaces, hyphens and full-width letters make no difference. */
export function folded(text: string): string {
  return normalized(text).toLowerCase().replace(/[\s-]/g, "");
}

export function splitLink(text: string): LinkWords {
  const words: Word[] = [];
  const options = new Map<string, string>();
  for (const [, key, quoted, bare = ""] of text.matchAll(TOKEN)) {
    if (key) options.set(normalized(key).toLowerCase(), quoted ?? bare);
    else words.push({ text: normalized(quoted ?? bare), isQuoted: quoted !== undefined });
  }
  return { words, options };
}

/** Whether a link that cannot be read may have been meant as a secret. When in doubt, it was. */
export function mentionsSecret(text: string): boolean {
  return /secret(?!=false\b)/i.test(normalized(text));
}
