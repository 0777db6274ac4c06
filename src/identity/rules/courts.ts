/** "1" and "B2" are "Court 1" and "Court B2". A name such as "Centre" stands as it is. */
export const courtName = (court: string): string => (/^(\p{L}?\d*|\d+\p{L})$/u.test(court) ? `Court ${court}` : court);

export function courtKey(court: string): string {
  const name = court.normalize("NFKC").toLowerCase();
  return (name.includes("court") ? name : `court ${name}`).replace(/\s+/g, " ");
}

/** "1" and "court 1" are one court, and so are "Centre" and "Court Centre". */
export const isSameCourt = (one: string, other: string): boolean => courtKey(one) === courtKey(other);
