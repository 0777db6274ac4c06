import type { VNode } from "preact";
import { allItems, answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { counted, longDate } from "../../ui/words.ts";
import { nameOf, type TabProps } from "../league.ts";

/** Why an award that an old link or another tab leads to has no certificate here. */
function objectionTo(award: Schemas["Award"], data: TabProps): string | undefined {
  if (award.leagueId !== data.league.id) return "This award is another league's, so it has no certificate here.";
  if (!award.revokedAt) return undefined;
  const reason = award.revokedReason ? `: ${award.revokedReason}` : "";
  return `${nameOf(data, award.bowlerId)}'s ${award.name} has no certificate, because it was revoked${reason}.`;
}

/** One award's certificate, or else those of all that are still to be handed out. */
export function Certificates(data: TabProps): VNode {
  const { league, item } = data;
  const awards = useLoad(
    async () =>
      item
        ? [await answerOf(api.GET("/v1/awards/{id}", at(item)))]
        : allItems((page) => api.GET("/v1/leagues/{id}/awards", at(league.id, { ...page, handedOut: false }))),
    [],
  );
  const { data: hasAny } = useLoad(
    async () => (await answerOf(api.GET("/v1/leagues/{id}/awards", at(league.id, { limit: 1 })))).items.length > 0,
  );
  const objection = awards.data?.map((award) => objectionTo(award, data)).find(Boolean);
  if (objection) return <p class="empty">{objection}</p>;
  return (
    <Loaded from={awards}>
      {(rows) => (
        <div class="certificates">
          {rows.length === 0 ? (
            <p class="empty">
              {hasAny === undefined
                ? "There is no certificate to print."
                : hasAny
                  ? "Every award has been handed out."
                  : "No award has been earned yet."}
            </p>
          ) : (
            <p class="screen-only">
              <button type="button" class="primary" onClick={() => print()}>
                Print {counted(rows.length, "certificate")}
              </button>
            </p>
          )}
          {rows.map((award) => (
            <article key={award.id} class="certificate">
              <img src="/icon.svg" alt="" width="56" height="56" />
              <p class="league">{league.name}</p>
              <h2>{award.name}</h2>
              <p>is awarded to</p>
              <p class="winner">{nameOf(data, award.bowlerId)}</p>
              <p>
                {award.score !== null && `for a score of ${award.score}, `}bowled on {longDate(award.bowledOn)}
                {award.average !== null && `, with an average of ${award.average}`}
              </p>
              <p class="signature">League secretary</p>
            </article>
          ))}
        </div>
      )}
    </Loaded>
  );
}
