// The gamers that this device plays as. People share a phone, so there is one for each name that was entered on it.
import { answerOf, at, clientWith, problemIn } from "../ui/server/api.ts";
import { Refusal } from "../ui/server/errors.ts";
import { stored } from "../ui/storage.ts";

export interface OwnGamer {
  id: string;
  name: string;
  token: string;
  /** What they were called here, before they were renamed. */
  entered?: string;
}

/** Only this many of the most recent gamers are refreshed. */
const MAX_REFRESHED = 20;

const gamers = stored<OwnGamer[]>("gamers", []);

export const lastName = stored("player name", "");

export const ownGamers = gamers.get;

export const forgetGamer = ({ id }: OwnGamer): void => gamers.set(ownGamers().filter((other) => other.id !== id));

export function keepGamer({ id, name, token, entered }: OwnGamer): OwnGamer {
  gamers.set([{ id, name, token, entered }, ...ownGamers().filter((other) => other.id !== id)]);
  return { id, name, token };
}

/** An admin may have renamed or banned one. Returns whether any is banned. */
async function refreshGamers(): Promise<boolean> {
  const answers = await Promise.all(
    ownGamers()
      .slice(0, MAX_REFRESHED)
      .map(({ id, token }) =>
        answerOf(clientWith(token).GET("/v1/gamers/{id}", at(id))).catch((error: unknown) => {
          if (problemIn(error)?.code !== "unknown-key") throw error;
        }),
      ),
  );
  const names = new Map(answers.map((gamer) => [gamer?.id, gamer?.name]));
  gamers.set(ownGamers().map((gamer) => ({ entered: gamer.name, ...gamer, name: names.get(gamer.id) ?? gamer.name })));
  return answers.some((gamer) => gamer?.banned);
}

/** Undefined where this address may make no more gamers today. The score then goes on the board by its name alone. */
export async function gamerCalled(name: string): Promise<OwnGamer | undefined> {
  const hasBanned = await refreshGamers();
  const known = (["name", "entered"] as const)
    .map((which) => ownGamers().find((gamer) => gamer[which]?.toLowerCase() === name.toLowerCase()))
    .find(Boolean);
  if (!known && hasBanned) throw new Refusal("A gamer on this device is banned, so it takes no new names.");
  try {
    return keepGamer(known ?? (await answerOf(clientWith().POST("/v1/gamers", { body: { name } }))));
  } catch (error) {
    if (problemIn(error)?.code !== "too-many-open") throw error;
    return undefined;
  }
}
