import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { Invitations } from "../admission/invitations.tsx";
import { Action } from "../ui/action.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../ui/api.ts";
import { patch } from "../ui/edits.ts";
import { Choice, Field } from "../ui/fields.tsx";
import { Form, type FormValues } from "../ui/form.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { Card } from "../ui/page.tsx";
import { useIsAdmin } from "../ui/session.ts";
import { describeChanges, firstSeasonOf, type TabProps } from "./league.ts";

const FIGURES = {
  teamSize: "Bowlers per team",
  gamesPerNight: "Games a night",
  establishGames: "Games to establish an average",
  absenteePenalty: "Absent: average less",
  vacancyScore: "Vacancy score",
  pointsPerGame: "Points for a game",
  pointsForTotal: "Points for the total",
};
const FIELDS = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

export const HandicapFields = ({ handicap }: { handicap: Schemas["Handicap"] | null }): VNode => (
  <>
    <Field label="Handicap % (blank for scratch)" name="percent" type="number" initial={handicap?.percent} />
    <Field label="Handicap base" name="base" type="number" initial={handicap?.base ?? 220} required />
  </>
);

export function handicapIn(form: FormValues): Schemas["Handicap"] | null {
  const [percent, base = 0] = [form.number("percent"), form.number("base")];
  return percent === undefined ? null : { base, percent };
}

function NextSeason({ league, next }: { league: Schemas["League"]; next: Schemas["League"] | undefined }): VNode {
  const { route } = useLocation();
  async function start(form: FormValues): Promise<void> {
    const body = { name: form.text("name") };
    const { id } = await answerOf(api.POST("/v1/leagues/{id}/next-season", { ...at(league.id), body }));
    route(`/leagues/${id}/roster`);
  }
  return (
    <Card title="Next season">
      {next ? (
        <p>
          It has been started: <a href={`/leagues/${next.id}`}>{next.name}</a>
        </p>
      ) : (
        <>
          <p>
            It starts with these rules, teams and bowlers, and with their final averages as entering averages. Your key
            works for it too.
          </p>
          <Form submit="Start next season" onSubmit={start}>
            <Field label="Next season's name" name="name" required />
          </Form>
        </>
      )}
    </Card>
  );
}

function Deletion({ league, isOnlySeason }: { league: Schemas["League"]; isOnlySeason: boolean }): VNode {
  const { route } = useLocation();
  const rest = isOnlySeason ? "Its secretaries' keys are revoked." : "The league's other seasons and its keys stay.";
  return (
    <Card title="Delete this season">
      <Action
        confirm={`Delete ${league.name}, with all its scores and awards? ${rest} This can't be undone.`}
        run={() =>
          answerOf(api.DELETE("/v1/leagues/{id}", at(league.id, { withScores: true }))).then(() =>
            route("/leagues", true),
          )
        }
      >
        Delete league
      </Action>
    </Card>
  );
}

export function Settings({ league, reload }: TabProps): VNode {
  const isAdmin = useIsAdmin();
  const loading = useLoad(async () => {
    const [programs, leagues] = await Promise.all([
      allItems((query) => api.GET("/v1/award-programs", { params: { query } })),
      allItems((query) => api.GET("/v1/leagues", { params: { query } })),
    ]);
    return { programs, seasons: leagues.filter((each) => firstSeasonOf(each) === firstSeasonOf(league)) };
  }, [league.programId]);
  async function save(form: FormValues): Promise<string> {
    const body = {
      name: form.text("name"),
      programId: form.text("programId"),
      handicap: handicapIn(form),
      ...Object.fromEntries(FIELDS.map((field) => [field, form.number(field)])),
    };
    const { changes } = await patch("/v1/leagues/{id}", league, league, body).finally(reload);
    return `Saved. ${describeChanges(changes)}`;
  }
  return (
    <Loaded from={loading}>
      {({ programs, seasons }) => (
        <>
          <Card title="League rules">
            <Form submit="Save settings" onSubmit={save}>
              <Field label="Name" name="name" initial={league.name} required />
              <Choice
                label="Award program"
                name="programId"
                initial={league.programId}
                options={programs.map(({ id, name }) => [id, name])}
              />
              <HandicapFields handicap={league.handicap} />
              {FIELDS.map((field) => (
                <Field key={field} label={FIGURES[field]} name={field} type="number" initial={league[field]} required />
              ))}
            </Form>
          </Card>
          <Invitations
            title="Invite a secretary or deputy"
            grantIn={() => ({ role: "secretary", leagueId: league.id })}
            isHere={({ leagueId }) => seasons.some(({ id }) => id === leagueId)}
          />
          <NextSeason league={league} next={seasons.find(({ earlierSeasons }) => earlierSeasons.includes(league.id))} />
          {isAdmin && <Deletion league={league} isOnlySeason={seasons.length === 1} />}
        </>
      )}
    </Loaded>
  );
}
