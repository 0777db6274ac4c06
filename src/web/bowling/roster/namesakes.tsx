// Bowlers who may be one person, since they have one name or one member number.

import { chooseInDialog } from "../../ui/dialog.tsx";
import { answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { longDate } from "../../ui/words.ts";
import { type LeagueData, teamNameOf } from "../league.ts";

export type LeagueBowler = Schemas["LeagueBowler"];

const MOST_OFFERED = 5;

/** A label for each bowler, by id. Those that would be alike are numbered. */
export function tellApart(data: LeagueData, bowlers: LeagueBowler[]): Map<string, string> {
  const teamIds = new Map(data.members.map(({ bowlerId, teamId }) => [bowlerId, teamId]));
  const seen = new Map<string, number>();
  return new Map(
    bowlers.map(({ id, name, onRoster, memberNumber, birthDate }) => {
      const facts = [
        onRoster ? (teamNameOf(data, teamIds.get(id)) ?? "no team") : "not on the roster",
        memberNumber ? `no. ${memberNumber}` : birthDate && `born ${longDate(birthDate)}`,
      ];
      const label = `${name} (${facts.filter(Boolean).join(", ")})`;
      const count = (seen.get(label) ?? 0) + 1;
      seen.set(label, count);
      return [id, count > 1 ? `${label}, record ${count}` : label];
    }),
  );
}

/** Those on record with this name or this number. It asks the server, since another tab may just have added one. */
export async function namesakesOf(
  { league }: LeagueData,
  { name, memberNumber }: Partial<Schemas["NewBowler"]>,
): Promise<LeagueBowler[]> {
  if (!name && !memberNumber) return [];
  const query = { name, memberNumber: memberNumber ?? undefined, limit: MOST_OFFERED };
  return (await answerOf(api.GET("/v1/leagues/{id}/bowlers", at(league.id, query)))).items;
}

/** Resolves with the bowler on record who is meant, or with undefined for a new one. */
export async function askWhoIsMeant(
  data: LeagueData,
  details: Schemas["NewBowler"],
): Promise<LeagueBowler | undefined> {
  const bowlers = await namesakesOf(data, details);
  if (bowlers.length === 0) return undefined;
  const labels = tellApart(data, bowlers);
  const offers = bowlers.map(({ id, name, onRoster }) => {
    const who = bowlers.length > 1 ? labels.get(id) : name;
    return onRoster ? `Edit ${who}` : `Put ${who} on the roster`;
  });
  const chosen = await chooseInDialog(
    `Is ${details.name} on record already?`,
    <>
      <p>The league has that name or member number:</p>
      <ul>
        {[...labels].map(([id, label]) => (
          <li key={id}>{label}</li>
        ))}
      </ul>
    </>,
    [...offers, "Add as another bowler"],
    "Don't add",
  );
  return bowlers[chosen];
}
