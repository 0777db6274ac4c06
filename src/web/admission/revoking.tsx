import { chooseInDialog } from "../ui/dialog.tsx";
import { ask } from "../ui/server/errors.ts";

/** Asks before a key is revoked, and names those that would go with it. Resolves with the request's `keepGiven`. */
export async function askToRevoke(
  question: string,
  name: string,
  given: { id: string; name: string }[],
): Promise<boolean> {
  if (given.length === 0) {
    ask(question);
    return false;
  }
  const content = (
    <>
      <p>{question}</p>
      <p>These got in through {name}. If the key is lost or misused, remove them too.</p>
      <ul>
        {given.map((key) => (
          <li key={key.id}>{key.name}</li>
        ))}
      </ul>
    </>
  );
  return (await chooseInDialog(`${name} let others in`, content, ["Remove them too", "Keep them"], "Cancel")) === 1;
}
