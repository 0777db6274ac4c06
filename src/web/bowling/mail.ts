// Links that open a message in the person's own mail program.

type Addressee = { email?: string | null };

/** A roster holds whatever was typed, such as "none". */
export const addressesOf = (people: Addressee[]): string[] => [
  ...new Set(people.flatMap(({ email }) => (email && /^[^\s@,;<>]+@[^\s@,;<>]+$/.test(email) ? email : []))),
];

const listed = (people: Addressee[]): string =>
  addressesOf(people)
    .map((address) => encodeURIComponent(address).replace("%40", "@"))
    .join(",");

export function mailLink({
  to = [],
  bcc = [],
  ...texts
}: {
  to?: Addressee[];
  bcc?: Addressee[];
  subject?: string;
  body?: string;
}): string {
  const fields = Object.entries(texts).map(
    ([name, text]) => `${name}=${encodeURIComponent(text.replaceAll("\n", "\r\n"))}`,
  );
  return `mailto:${listed(to)}?${[...fields, ...(listed(bcc) ? [`bcc=${listed(bcc)}`] : [])].join("&")}`;
}
