// A tournament before its draw, and the players who sign up for it.

import { owns } from "../../identity/rules/ownership.ts";
import { now } from "../../platform/clock.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import type { Caller } from "../../platform/http/operation.ts";
import { newId } from "../../platform/ids.ts";
import { nameKey } from "../../platform/names.ts";
import { found, Problem } from "../../platform/problem.ts";
import { newSecret } from "../../platform/secrets.ts";
import { tournamentScope } from "../scopes.ts";
import type { NewPlannedTournament, NewSignUp, PlannedTournament, SignUp } from "./planning.schemas.ts";

/** Twice as many as a draw takes, since not all come. */
const MAX_SIGN_UPS = 256;

type PlannedRow = Row<"PlannedTournament">;

export const plannedRow = async (source: Source, id: string): Promise<PlannedRow> =>
  found(await source.get("PlannedTournament", id), "planned tournament", id);

export const viewPlanned = (caller: Caller | null, { signUpCode, ...row }: PlannedRow): PlannedTournament => ({
  ...row,
  event: row.event as PlannedTournament["event"],
  ...(owns(caller, row) && { signUpCode }),
});

export async function refuseUnlessOrganiser(source: Source, caller: Caller, id: string): Promise<void> {
  if (!owns(caller, await plannedRow(source, id)))
    throw new Problem("forbidden", "Someone else planned this tournament. Ask its organiser, or an admin.");
}

export function planTournament(write: Write, caller: Caller, given: NewPlannedTournament): PlannedTournament {
  // The tournament gets this id when it is drawn, so that links to it go on working.
  const id = write.claimNewId(tournamentScope);
  const row = {
    id,
    ...given,
    signUpCode: newSecret().slice(0, 12),
    isOpen: true,
    createdAt: now(),
    createdBy: caller.id,
  };
  write.put("PlannedTournament", row);
  return viewPlanned(caller, row);
}

/** In the order in which they signed up. */
export async function signUpsFor(source: Source, id: string): Promise<Row<"SignUp">[]> {
  await plannedRow(source, id);
  return source.find("SignUp", { where: { plannedId: id }, orderBy: { id: "asc" } });
}

export async function signUp(
  write: Write,
  caller: Caller | null,
  id: string,
  { name, code }: NewSignUp,
): Promise<SignUp> {
  const planned = await plannedRow(write, id);
  if (!owns(caller, planned)) {
    if (code !== planned.signUpCode)
      throw new Problem("forbidden", "To sign up, open the link or QR code from the organiser.");
    if (!planned.isOpen) throw new Problem("forbidden", "Signing up has closed. Ask the organiser.");
  }
  const others = await signUpsFor(write, id);
  if (others.some((other) => nameKey(other.name) === nameKey(name)))
    throw new Problem(
      "already-exists",
      `${name} has signed up already. If that is someone else, add something that tells you apart, such as a middle initial.`,
    );
  if (others.length >= MAX_SIGN_UPS)
    throw new Problem("too-large", `This tournament is full, with ${MAX_SIGN_UPS} players.`);
  const row = { id: newId(), plannedId: id, name, isPresent: false };
  write.put("SignUp", row);
  return row;
}

export async function signUpRow(
  source: Source,
  { id, signUpId }: { id: string; signUpId: string },
): Promise<Row<"SignUp">> {
  const row = await source.get("SignUp", signUpId);
  return found(row?.plannedId === id ? row : null, "sign-up for this tournament", signUpId);
}
