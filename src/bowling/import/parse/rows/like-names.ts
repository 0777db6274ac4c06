// Finds known names that a new name may be a typo of, or another spelling of.

const NOTE = /\(.*?\)|\[.*?\]|\p{M}|\b(?:the|sub|capt|captain)\b/gu;
/** Shorter names that differ by a letter are as likely to be two names. */
const LETTERS_FOR_A_SLIP = 5;

const wordsOf = (name: string): string[] =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(NOTE, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Two names share a key if they have the same words in any order, or are one letter apart. */
function keysOf(words: string[]): string[] {
  const letters = [...words.join("")];
  const maySlip = letters.length >= LETTERS_FOR_A_SLIP && !/\d/.test(words.join(""));
  const slips = maySlip ? letters.map((_, index) => letters.toSpliced(index, 1).join("")) : [];
  return [words.toSorted().join(" "), words.join(""), ...slips].filter(Boolean);
}

/** "C. Dunn" or "Cy D." may be Cy Dunn. */
function shortFormsOf([first = "", ...rest]: string[]): string[] {
  const last = rest.at(-1);
  return last
    ? [
        [first.charAt(0), last],
        [first, last.charAt(0)],
      ].map((words) => words.sort().join(" "))
    : [];
}

export function likeNameFinder<T extends { name: string }>(all: T[]): (name: string) => T[] {
  const byKey = new Map<string, T[]>();
  for (const each of all) {
    const words = wordsOf(each.name);
    for (const key of [...keysOf(words), ...shortFormsOf(words)])
      byKey.set(key, [each, ...(byKey.get(key) ?? []).slice(0, 9)]);
  }
  return (name) => [...new Set(keysOf(wordsOf(name)).flatMap((key) => byKey.get(key) ?? []))];
}
