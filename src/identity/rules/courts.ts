export const courtName = (court: string): string => (/court/i.test(court) ? court : `Court ${court}`);

export const courtKey = (court: string): string =>
  courtName(court.normalize("NFKC")).toLowerCase().replace(/\s+/g, " ");

/** Courts that are shown alike are one court, such as "1" and "court 1". */
export const isSameCourt = (one: string, other: string): boolean => courtKey(one) === courtKey(other);
