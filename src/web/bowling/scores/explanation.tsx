import type { VNode } from "preact";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { allItems, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { counted, dateAndTime } from "../../ui/words.ts";

function gameInWords(game: Schemas["SeriesFacts"]["games"][number]): string {
  if (typeof game !== "object" || game === null) return String(game ?? "–");
  return game.teamOnly === undefined ? "ball by ball" : `i${game.teamOnly}`;
}

const gamesIn = (facts: Schemas["SeriesFacts"] | null): string => facts?.games.map(gameInWords).join(", ") ?? "nothing";

type Line = [lead: string, text: string];

const Reasons = ({ lines }: { lines: Line[] }): VNode => (
  <ul>
    {lines.map(([lead, text]) => (
      <li key={lead + text}>
        <b>{lead}:</b> {text}
      </li>
    ))}
  </ul>
);

const Listed = ({ title, lines }: { title: string; lines: Line[] }): VNode | false =>
  lines.length > 0 && (
    <>
      <h2>{title}</h2>
      <Reasons lines={lines} />
    </>
  );

/** An award within this many pins is a near miss: two or three more spares would have earned it. */
const NEAR_PINS = 25;

const lineOf = ({ name, reason }: Schemas["Check"]): Line => [name, reason];

/** Why each award was nearly earned, earned, taken away or out of reach. */
export function Explanation({ series }: { series: Schemas["Series"] }): VNode {
  const { id, leagueId, bowlerId, contestDate } = series;
  const loading = useLoad(
    () =>
      Promise.all([
        allItems((page) => api.GET("/v1/series/{id}/checks", at(id, page))),
        allItems((page) =>
          api.GET("/v1/leagues/{id}/awards", at(leagueId, { ...page, bowlerId, status: "revoked" as const })),
        ),
      ]),
    [series],
  );
  return (
    <Loaded from={loading}>
      {([checks, revoked]) => {
        const near = checks
          .filter(({ pinsShort = Infinity }) => pinsShort <= NEAR_PINS)
          .sort((a, b) => Number(a.pinsShort) - Number(b.pinsShort));
        const others = checks.filter((check) => !check.earned && !near.includes(check));
        return (
          <div class="explanation">
            <Listed
              title="Near misses"
              lines={near.map(({ name, reason, pinsShort = 0 }) => [
                `${name}, by ${counted(pinsShort, "pin")}`,
                reason,
              ])}
            />
            <Listed title="Earned" lines={checks.filter(({ earned }) => earned).map(lineOf)} />
            <Listed
              title="Handed out, then taken away"
              lines={revoked
                // A row that was cleared and typed again is a new series of the same night.
                .filter((award) => award.seriesId === id || award.contestDate === contestDate)
                .map(({ name, game, revokedReason }) => [
                  game ? `${name}, game ${game}` : name,
                  revokedReason ?? "revoked",
                ])}
            />
            <p>
              {others.length === checks.length && "This series earned no award, and came close to none. "}Average going
              in: {series.average ?? "none yet"}
            </p>
            {others.length > 0 && (
              <Disclosure title={`Why not the other ${counted(others.length, "award")}`}>
                <Reasons lines={others.map(lineOf)} />
              </Disclosure>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

export function Corrections({ series }: { series: Schemas["Series"] }): VNode {
  const { data: history = [] } = useLoad(
    () => allItems((page) => api.GET("/v1/series/{id}/history", at(series.id, page))),
    [series],
  );
  return (
    <div class="explanation">
      <Listed
        title="Corrections"
        lines={history.map(({ at: when, keyName, before, after }) => [
          `${dateAndTime(when)}, ${keyName}`,
          gamesIn(before) === gamesIn(after) ? "changed its details" : `from ${gamesIn(before)} to ${gamesIn(after)}`,
        ])}
      />
    </div>
  );
}
