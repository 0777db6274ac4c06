/** A name with a word in it, such as "Centre", stands as it is. "1" and "B2" are "Court 1" and "Court B2". */
export const courtName = (court: string): string => (/\p{L}{4}/u.test(court) ? court : `Court ${court}`);

export function courtKey(court: string): string {
  const name = court.normalize("NFKC").toLowerCase();
  return (name.includes("court") ? name : `court ${name}`).replace(/\s+/g, " ");
}

/** "1" and "court 1" are one court, and so are "Centre" and "Court Centre". */
export const isSameCourt = (one: string, other: string): boolean => courtKey(one) === courtKey(other);
