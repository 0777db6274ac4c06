// "abs" and "vac" in a row of the score grid. They are no part of a series: the team's lineup keeps them.
import { readStandIn } from "../../../bowling/rules/scoring/marks.ts";
import { VACANCIES } from "../../../bowling/rules/season/lineups.ts";
import { isSame, readToEdit } from "../../ui/forms/edits.ts";
import { api, type Schemas } from "../../ui/server/api.ts";
import { Refusal } from "../../ui/server/errors.ts";
import { counted } from "../../ui/words.ts";
import { rulesAt } from "../league.ts";
import { saveWithConfirmation, withQuery } from "../saving/saving.ts";
import type { Row } from "./row-saving.ts";

type Side = Schemas["ExplainedSide"];
type Lineup = Pick<Side, "positions" | "absentees">;

const MATCH = "/v1/leagues/{id}/weeks/{week}/matches/{teamId}";

/** A team's match, and the position that a row has in it, counted from 0. */
export interface Seat {
  week: number;
  teamId: string;
  position?: number;
}

export const MARK_TEXTS = { absentee: "abs", vacancy: "vac" };

export const holdersIn = ({ positions }: Lineup, game: number): (string | null)[] =>
  positions[game] ?? positions.at(-1) ?? [];

export const isVacancy = (holder: string | null | undefined): boolean => VACANCIES.has(holder ?? "");

/** What each of the row's games shows while it has no score. */
export const marksIn = (side: Side | undefined, { member, seat }: Row): string[] =>
  (side?.lineups ?? []).map((_, game) => {
    if (side && isVacancy(holdersIn(side, game)[seat?.position ?? -1])) return MARK_TEXTS.vacancy;
    return side?.absentees.includes(member.bowlerId) ? MARK_TEXTS.absentee : "";
  });

/** The lineup once the row's games read as `cells`. */
function lineupWith(side: Side, { member, seat, data, date }: Row, cells: string[]): Lineup {
  const { bowlerId, name } = member;
  const { teamSize } = rulesAt(data, date);
  const standIns = side.lineups.map((_, game) => readStandIn(cells[game] ?? ""));
  const stated = standIns.map((_, game) =>
    Array.from({ length: teamSize }, (_, position) => holdersIn(side, game)[position] ?? null),
  );
  const positions = stated.map((holders, game) => {
    const position = seat?.position ?? -1;
    const holder = holders[position];
    const isOwn = holder === null || holder === bowlerId || isVacancy(holder);
    if (standIns[game] === "vacancy") {
      if (!isOwn)
        throw new Refusal(
          `${name} holds none of the team's ${counted(teamSize, "place")}. Type vac in the row of the empty place.`,
          `games[${game}]`,
        );
      if (isVacancy(holder)) return holders;
      // A place that nobody else on the roster can fill is vacant too, or the rules would give it to this bowler.
      let others = side.bowlers.filter((each) => each.bowlerId !== bowlerId && !holders.includes(each.bowlerId)).length;
      return holders.map((each, index) => (index === position || (!each && others-- <= 0) ? "vacancy" : each));
    }
    return isVacancy(holder) ? holders.with(position, null) : holders;
  });
  const isUnchanged = isSame(positions, stated);
  while (positions.length > 1 && isSame(positions.at(-1), positions.at(-2))) positions.pop();
  const absentees = standIns.includes("absentee")
    ? [...new Set([...side.absentees, bowlerId])]
    : side.absentees.filter((id) => id !== bowlerId);
  return { positions: isUnchanged ? side.positions : positions.flat().some(Boolean) ? positions : [], absentees };
}

async function readSide({ member, date }: Row, { week, teamId }: Seat) {
  const [match, ifUnchanged] = await readToEdit(MATCH, { id: member.leagueId, week, teamId });
  if (match.date !== date) throw new Refusal("Someone else has changed the schedule meanwhile. Reload this page.");
  return { side: match.teams.find((side) => side.teamId === teamId) as Side, ifUnchanged };
}

/** The row's cells, from the marks that it has by now. */
type CellsOver = (marks: string[]) => string[];

/** Refuses marks that the lineup can't take, so that the row's scores are not saved without them. */
export async function checkMarks(row: Row, seat: Seat, cellsOver: CellsOver): Promise<void> {
  const { side } = await readSide(row, seat);
  const { bowlerId, name } = row.member;
  const cells = cellsOver(marksIn(side, row));
  const { absentees } = lineupWith(side, row, cells);
  const hasNoAverage = side.bowlers.some((each) => each.bowlerId === bowlerId && each.average === null);
  const hasScore = cells.some((cell) => cell && !readStandIn(cell));
  if (absentees.includes(bowlerId) && hasNoAverage && !hasScore)
    throw new Refusal(`${name} has no average for an absent score. Type vac, or give an entering average on Roster.`);
}

/** A team's rows share one lineup, so their marks are saved one after another. */
let lastSave: Promise<unknown> = Promise.resolve();

/** Returns the marks that the row then has. */
export function saveMarks(
  row: Row,
  seat: Seat,
  cellsOver: CellsOver,
  needsAsking: (changes: Schemas["AwardChanges"]) => boolean,
): Promise<string[]> {
  const saving = lastSave.then(async () => {
    const { side, ifUnchanged } = await readSide(row, seat);
    const lineup = lineupWith(side, row, cellsOver(marksIn(side, row)));
    const body = Object.fromEntries(
      Object.entries(lineup).filter(([field, value]) => !isSame(value, side[field as keyof Lineup])),
    );
    if (Object.keys(body).length > 0)
      await saveWithConfirmation(
        row.data,
        (query) => api.PATCH(MATCH, { ...withQuery(ifUnchanged, query), body }),
        needsAsking,
      );
    return marksIn({ ...side, ...lineup }, row);
  });
  lastSave = saving.catch(() => undefined);
  return saving;
}
