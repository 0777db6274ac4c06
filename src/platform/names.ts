export const MAX_NAME_LENGTH = 100;

/** Text without control characters or lone surrogates, neither of which survives both databases. */
export const PRINTABLE = /^[^\p{Cc}\p{Cs}]*$/u;

/** What two spellings of a name share when they differ only in case and spacing. */
export const nameKey = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/\s+/g, "");
