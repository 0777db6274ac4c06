import type { VNode } from "preact";
import { allItems, api, at, type Schemas } from "../ui/api.ts";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { dateAndTime } from "../ui/words.ts";

function gameInWords(game: Schemas["SeriesFacts"]["games"][number]): string {
  if (typeof game !== "object" || game === null) return String(game ?? "–");
  return game.teamOnly === undefined ? "ball by ball" : `i${game.teamOnly}`;
}

const gamesIn = (facts: Schemas["SeriesFacts"] | null): string => facts?.games.map(gameInWords).join(", ") ?? "nothing";

/** Why each award was or was not earned or was revoked, and how the series has been corrected. */
export function Explanation({ series }: { series: Schemas["Series"] }): VNode {
  const loading = useLoad(
    () =>
      Promise.all([
        allItems((page) => api.GET("/v1/series/{id}/checks", at(series.id, page))),
        allItems((page) => api.GET("/v1/series/{id}/history", at(series.id, page))),
        allItems((page) =>
          api.GET(
            "/v1/leagues/{id}/awards",
            at(series.leagueId, { ...page, bowlerId: series.bowlerId, status: "revoked" as const }),
          ),
        ),
      ]),
    [series],
  );
  const list = (title: string, lines: [string, string][]): VNode | false =>
    lines.length > 0 && (
      <>
        <h2>{title}</h2>
        <ul>
          {lines.map(([lead, text]) => (
            <li key={lead + text}>
              <b>{lead}:</b> {text}
            </li>
          ))}
        </ul>
      </>
    );
  return (
    <Loaded from={loading}>
      {([checks, history, revoked]) => (
        <div class="explanation">
          <p>Average going in: {series.average ?? "none yet"}</p>
          {list(
            "Handed out, then revoked",
            revoked
              // A row that was cleared and typed again is a new series of the same night.
              .filter(({ seriesId, contestDate }) => seriesId === series.id || contestDate === series.contestDate)
              .map(({ name, game, revokedReason }) => [
                game ? `${name}, game ${game}` : name,
                revokedReason ?? "revoked",
              ]),
          )}
          {[true, false].map((wanted) =>
            list(
              wanted ? "Why" : "Why not",
              checks.filter(({ earned }) => earned === wanted).map(({ name, reason }) => [name, reason]),
            ),
          )}
          {list(
            "Corrections",
            history.map(({ at: when, keyName, before, after }) => [
              `${dateAndTime(when)}, ${keyName}`,
              gamesIn(before) === gamesIn(after)
                ? "changed its details"
                : `from ${gamesIn(before)} to ${gamesIn(after)}`,
            ]),
          )}
        </div>
      )}
    </Loaded>
  );
}
