// Changes to a tournament once it is drawn.

import { isDeepStrictEqual } from "node:util";
import { presentName, type Renaming, renamingsAfter } from "../../identity/rules/renamed-courts.ts";
import type { Write } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import { hasBegun, pairingOf } from "../battles/battles.rows.ts";
import { takesOption } from "../rules/tournament/formats.ts";
import { usualTieBreaks } from "../rules/tournament/table.ts";
import { changePlayers, enterPlayers, refuseToDropLateEntrants } from "./entrants.ts";
import { type RestartAsHeavy, readTournamentState } from "./progress.ts";
import { listStandings } from "./reports.ts";
import { checkSettings, chosenSettings } from "./settings.ts";
import { syncBattles } from "./sync-battles.ts";
import { drawSettingsOf, type TournamentRow, tournamentRow } from "./tournaments.rows.ts";
import type { ChangedTournament, TournamentChanges } from "./tournaments.schemas.ts";
import { getTournament } from "./tournaments.ts";

/** What the battles are made from. */
function rulesOfPlay(tournament: TournamentRow): unknown[] {
  const { format, groups, qualifiers, thirdPlace, bestOf, timeLimitSeconds, points } = drawSettingsOf(tournament);
  return [
    tournament.event,
    tournament.playTo,
    format,
    groups,
    qualifiers,
    thirdPlace,
    bestOf,
    timeLimitSeconds,
    points,
  ];
}

function changed(before: TournamentRow, changes: TournamentChanges, players: string[]): TournamentRow {
  const { format: formerFormat, groups, qualifiers, thirdPlace, ...kept } = drawSettingsOf(before);
  const {
    name = before.name,
    date = before.date,
    event = before.event,
    playTo = before.playTo,
    format = formerFormat,
    ...chosen
  } = changes;
  const renamedCourts = renamingsAfter(kept.courts, chosen.courts ?? kept.courts, kept.renamedCourts);
  const settings = chosenSettings({
    ...kept,
    ...(isDeepStrictEqual(kept.tieBreaks, usualTieBreaks(kept.bestOf)) && {
      tieBreaks: usualTieBreaks(chosen.bestOf ?? kept.bestOf),
    }),
    ...(groups && takesOption(format, "groups") && { groups, qualifiers }),
    thirdPlace: thirdPlace && takesOption(format, "thirdPlace"),
    ...chosen,
    format,
    players,
    points: { ...kept.points, ...chosen.points },
    drawVersion: kept.drawVersion,
    renamedCourts: renamedCourts.length > 0 ? renamedCourts : undefined,
  });
  checkSettings(settings, players);
  return { ...before, name, date, event, format, playTo, settings: JSON.stringify(settings) };
}

/** Takes every battle out of its match, so that new ones are made. */
async function clearDraw(write: Write, tournamentId: string): Promise<void> {
  for (const battle of await write.find("Battle", { where: { tournamentId } })) {
    if (hasBegun(battle))
      throw new Problem(
        "in-use",
        `${pairingOf(battle)} has begun, so only the name, players, courts and tie-breaks can still be changed.`,
      );
    write.put("Battle", { ...battle, matchNumber: null });
  }
}

async function renameCourts(write: Write, tournamentId: string, renamings: Renaming[]): Promise<void> {
  const present = (court: string | null): string | null => court && presentName(renamings, court);
  const courts = { in: renamings.map(({ from }) => from) };
  for (const battle of await write.find("Battle", {
    where: { tournamentId, OR: [{ court: courts }, { formerCourt: courts }] },
  })) {
    const version = ((await write.before.get("Battle", battle.id)) ?? battle).version + 1;
    write.put("Battle", { ...battle, court: present(battle.court), formerCourt: present(battle.formerCourt), version });
  }
  const query = { where: { tournamentId, court: courts } };
  for (const call of await write.find("PastCall", query))
    write.put("PastCall", { ...call, court: present(call.court) });
  for (const held of await write.find("HeldContact", query))
    write.put("HeldContact", { ...held, court: present(held.court) });
}

export async function changeTournament(
  write: Write,
  id: string,
  changes: TournamentChanges,
  { restartAsHeavy, isConfirmed }: { restartAsHeavy: RestartAsHeavy; isConfirmed: boolean },
): Promise<ChangedTournament> {
  const { players, tieBreaks, courts } = changes;
  const before = await tournamentRow(write, id);
  const after = changed(before, changes, players ?? (await getTournament(write, id)).players);
  const placesIn = async (tournament: TournamentRow) =>
    tieBreaks ? listStandings(await readTournamentState(write, tournament, restartAsHeavy)) : [];
  const formerPlaces = new Map((await placesIn(before)).map(({ playerId, place }) => [playerId, place]));

  if (players && !isConfirmed) await refuseToDropLateEntrants(write, id, players);
  if (!isDeepStrictEqual(rulesOfPlay(before), rulesOfPlay(after))) {
    restartAsHeavy();
    await clearDraw(write, id);
    if (players) await enterPlayers(write, id, players);
  } else if (players) await changePlayers(write, before, players, restartAsHeavy);
  const { renamedCourts } = drawSettingsOf(after);
  if (courts && renamedCourts) await renameCourts(write, id, renamedCourts);
  const settled = await syncBattles(write, after, { restartAsHeavy, refusesToStopBattles: !isConfirmed });

  const placeChanges = (await placesIn(settled)).flatMap(({ playerId, name, place }) => {
    const former = formerPlaces.get(playerId) ?? place;
    return former === place ? [] : [{ playerId, name, before: former, after: place }];
  });
  return { ...(await getTournament(write, id)), ...(tieBreaks && { placeChanges }) };
}
