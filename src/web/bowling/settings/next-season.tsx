import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { askInDialog } from "../../ui/dialog.tsx";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { Field } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { ask } from "../../ui/server/errors.ts";
import { Table } from "../../ui/table.tsx";
import { counted } from "../../ui/words.ts";

type League = Schemas["League"];

const seasonAfter = ({ id }: League, leagues: League[]): League | undefined =>
  leagues.find(({ earlierSeasons }) => earlierSeasons.includes(id));

const gamesToCarry = ({ carryOverGames, establishGames }: League): string =>
  counted(Math.max(1, carryOverGames ?? establishGames), "game");

const KeptAverages = ({ season }: { season: Schemas["StartedSeason"] }): VNode => (
  <Table
    caption={`With fewer than ${gamesToCarry(season)}`}
    rows={season.keptAverages}
    columns={{
      Bowler: ({ name }) => name,
      "#Games": ({ games }) => games,
      "#Final average": ({ average }) => average,
      "#Enters with": ({ enteringAverage }) => enteringAverage ?? "none",
    }}
  />
);

export function NextSeason({ league, seasons }: { league: League; seasons: League[] }): VNode {
  const { route } = useLocation();
  async function start(name: string): Promise<void> {
    const send = (dryRun: boolean) =>
      answerOf(api.POST("/v1/leagues/{id}/next-season", { ...at(league.id, { dryRun }), body: { name } }));
    const tried = await send(true);
    if (tried.keptAverages.length > 0)
      await askInDialog("Some bowlers keep their old average", <KeptAverages season={tried} />, "Start it", "Not yet");
    const started = seasonAfter(league, await allItems((query) => api.GET("/v1/leagues", { params: { query } })));
    if (started) ask(`${started.name} has been started from this season meanwhile. Start ${name} as well?`);
    route(`/leagues/${(await send(false)).id}/roster`);
  }
  const next = seasonAfter(league, seasons);
  return (
    <Disclosure title="Next season">
      {next ? (
        <p>
          It has been started: <a href={`/leagues/${next.id}`}>{next.name}</a>
        </p>
      ) : (
        <>
          <p>
            It starts with these rules, teams and bowlers, and your key works for it too. Those who have bowled{" "}
            {gamesToCarry(league)} enter with their final average. You see who has not before it starts.
          </p>
          <Form submit="Start next season" onSubmit={(form) => start(form.text("name"))}>
            <Field label="Next season's name" name="name" required />
          </Form>
        </>
      )}
    </Disclosure>
  );
}
