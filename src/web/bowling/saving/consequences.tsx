// What a write would do to bowled matches and to awards, and the question whether to go ahead.

import type { VNode } from "preact";
import { amountWriter } from "../../../bowling/rules/money/amounts.ts";
import { askInDialog } from "../../ui/dialog.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { Table } from "../../ui/table.tsx";
import { counted, longDate } from "../../ui/words.ts";
import type { LeagueData } from "../league.ts";

export type Names = Pick<LeagueData, "teams"> & { members: { bowlerId: string; name: string }[] };
type Changes = Schemas["AwardChanges"];

const MOST_SHOWN = 100;

const movement = (before: number | undefined, after: number | undefined): string =>
  before === after ? String(before) : `${before ?? "none"} → ${after ?? "none"}`;

const movesPoints = ({ before, after }: Changes["matches"][number]): boolean =>
  before.teams.some(({ teamId, points }) => after?.teams.find((side) => side.teamId === teamId)?.points !== points);

const AndMore = ({ count, shown }: { count: number; shown: number }): VNode | false =>
  count > shown && <p class="hint">And {(count - shown).toLocaleString()} more.</p>;

export function MovedMatches({
  changes,
  teams,
  tense = "would change",
}: {
  changes: Changes;
  teams: Names["teams"];
  tense?: string;
}): VNode {
  const shown = changes.matches
    .toSorted((a, b) => Number(movesPoints(b)) - Number(movesPoints(a)))
    .slice(0, MOST_SHOWN);
  const rows = shown.flatMap(({ week, leagueName, before, after }) =>
    before.teams.map((was) => ({
      week: teams.some(({ id }) => id === was.teamId) ? week : `${week} of ${leagueName}`,
      was,
      is: after?.teams.find(({ teamId }) => teamId === was.teamId),
      opponent: before.teams.find((other) => other !== was),
    })),
  );
  return (
    <>
      <Table
        caption={`${counted(changes.matchCount, "bowled match", "bowled matches")} ${tense}`}
        rows={rows}
        columns={{
          "#Week": ({ week }) => week,
          Team: ({ was }) => was.name,
          Against: ({ opponent }) => opponent?.name ?? "Bye",
          "#Points": ({ was, is }) => movement(was.points, is?.points),
          "#Pins": ({ was, is }) => movement(was.total, is?.total),
        }}
      />
      <AndMore count={changes.matchCount} shown={shown.length} />
    </>
  );
}

function Awards({ awards, count, fate, members }: { awards: Changes["lost"]; count: number; fate: string } & Names) {
  const shown = awards.slice(0, MOST_SHOWN);
  return (
    <>
      <Table
        caption={`${counted(count, "award")} would be ${fate}`}
        rows={shown}
        columns={{
          Bowler: (award) => members.find(({ bowlerId }) => bowlerId === award.bowlerId)?.name ?? "Another bowler",
          Award: ({ name, handedOutAt }) => (handedOutAt ? `${name} (handed out)` : name),
          Bowled: ({ bowledOn }) => longDate(bowledOn),
        }}
      />
      <AndMore count={count} shown={shown.length} />
    </>
  );
}

function MovedCharges({ changes: { charges = [], chargeCount = 0 } }: { changes: Changes }): VNode {
  const shown = charges.slice(0, MOST_SHOWN);
  return (
    <>
      <Table
        caption={`${counted(chargeCount, "charge")} would change`}
        rows={shown}
        columns={{
          Who: ({ name }) => name,
          Night: ({ date }) => longDate(date),
          "#Charged": ({ currency, before, after }) =>
            before === after ? "Its lineage" : [before, after].map(amountWriter(currency)).join(" → "),
        }}
      />
      <AndMore count={chargeCount} shown={shown.length} />
    </>
  );
}

export const Consequences = ({ changes, names }: { changes: Changes; names: Names }): VNode => (
  <>
    <MovedMatches changes={changes} teams={names.teams} />
    <Awards {...names} awards={changes.lost} count={changes.lostCount} fate="taken away" />
    <Awards {...names} awards={changes.gained} count={changes.gainedCount} fate="gained" />
    <MovedCharges changes={changes} />
  </>
);

export const askToSave = (changes: Changes, names: Names): Promise<void> =>
  askInDialog(
    changes.matchCount > 0
      ? "This changes matches already bowled"
      : changes.gainedCount + changes.lostCount === 0 && changes.chargeCount
        ? "This changes what has been charged"
        : "This changes awards",
    <Consequences changes={changes} names={names} />,
    "Save anyway",
    "Don't save",
  );
