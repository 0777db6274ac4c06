import type { VNode } from "preact";
import { Action } from "../../ui/forms/action.tsx";
import { Choice } from "../../ui/forms/fields.tsx";
import { groupBy } from "../../ui/grouping.ts";
import { usePlace } from "../../ui/place.tsx";
import { allItems, api } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { useLeagues } from "../../ui/server/shared-lists.ts";
import { Table } from "../../ui/table.tsx";
import { counted, longDate } from "../../ui/words.ts";
import { handOut } from "../awards/hand-outs.ts";
import { bowlerLink, DownloadButtons, useDate } from "./lists.tsx";

const MOST_SHOWN = 500;

/** The association's awards that are due, in all leagues. A league hands out its own itself. */
export function ToOrder(): VNode {
  const [{ league: leagueId }, go] = usePlace();
  const [[from, fromField], [to, toField]] = [useDate("from", "From"), useDate("to", "To")];
  const filter = { handedOut: false, isLeaguesOwn: false, leagueId, from, to };
  const leagues = useLeagues();
  const due = useLoad(
    () => allItems((page) => api.GET("/v1/awards", { params: { query: { ...page, ...filter } } })),
    [leagueId, from, to],
  );
  return (
    <>
      <div class="fields screen-only">
        {fromField}
        {toField}
        <Choice
          label="League"
          value={leagueId ?? ""}
          onChoose={(league) => go({ league })}
          options={[["", "All leagues"], ...(leagues.data ?? []).toReversed().map(({ id, name }) => [id, name])]}
        />
      </div>
      <Loaded from={due}>
        {(awards) =>
          awards.length === 0 ? (
            <p class="empty">No awards are due.</p>
          ) : (
            <>
              <p class="row screen-only">
                <DownloadButtons list="awards" query={filter} />
                <Action
                  primary
                  confirm={`Mark ${counted(awards.length, "award")} as handed out? They leave this list, so download it first.`}
                  run={() => handOut(awards)}
                >
                  Mark {awards.length > 1 ? `these ${awards.length.toLocaleString()}` : "it"} as handed out
                </Action>
              </p>
              <Table
                caption="How many of each"
                rows={[...groupBy(awards, ({ name }) => name)].sort(([a], [b]) =>
                  a.localeCompare(b, undefined, { numeric: true }),
                )}
                columns={{ Award: ([name]) => name, "#Count": ([, own]) => own.length }}
              />
              <Table
                caption={`${counted(awards.length, "award")} due`}
                rows={awards.slice(0, MOST_SHOWN)}
                columns={{
                  Date: ({ contestDate }) => longDate(contestDate),
                  League: ({ leagueName }) => leagueName,
                  Bowler: bowlerLink,
                  "Member number": ({ memberNumber }) => memberNumber,
                  Award: ({ name }) => name,
                  "#Score": ({ score }) => score,
                }}
              />
              {awards.length > MOST_SHOWN && (
                <p class="hint">These are the first {MOST_SHOWN}. The download has them all.</p>
              )}
            </>
          )
        }
      </Loaded>
    </>
  );
}
