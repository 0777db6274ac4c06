// The gamers that this device plays as. People share a phone, so there is one for each name that was entered on it.
import { answerOf, clientWith, problemIn } from "../ui/api.ts";
import { stored } from "../ui/storage.ts";

export interface OwnGamer {
  id: string;
  name: string;
  token: string;
}

const gamers = stored<OwnGamer[]>("gamers", []);

export const lastName = stored("player name", "");

export const ownGamers = gamers.get;

export const forgetGamer = ({ id }: OwnGamer): void => gamers.set(ownGamers().filter((other) => other.id !== id));

export function keepGamer({ id, name, token }: OwnGamer): OwnGamer {
  gamers.set([{ id, name, token }, ...ownGamers().filter((other) => other.id !== id)]);
  return { id, name, token };
}

/** Undefined where this address may make no more gamers today. The score then goes on the board by its name alone. */
export async function gamerCalled(name: string): Promise<OwnGamer | undefined> {
  const known = ownGamers().find((gamer) => gamer.name.toLowerCase() === name.toLowerCase());
  try {
    return known ?? keepGamer(await answerOf(clientWith().POST("/v1/gamers", { body: { name } })));
  } catch (error) {
    if (problemIn(error)?.code !== "too-many-open") throw error;
    return undefined;
  }
}
