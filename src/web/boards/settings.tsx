import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { display, FORMATS, type Format } from "../../leaderboards/rules/formats.ts";
import { Action } from "../ui/forms/action.tsx";
import { Disclosure } from "../ui/forms/disclosure.tsx";
import { patch } from "../ui/forms/edits.ts";
import { Choice, Field } from "../ui/forms/fields.tsx";
import { Form, type FormValues } from "../ui/forms/form.tsx";
import { ownTimeZone, TimeZoneField } from "../ui/forms/time-zone.tsx";
import { Card } from "../ui/page.tsx";
import { answerOf, api, problemIn, type Schemas } from "../ui/server/api.ts";
import { Refusal } from "../ui/server/errors.ts";
import { Table } from "../ui/table.tsx";
import { capitalised, longDate } from "../ui/words.ts";
import { PERIOD_NAMES } from "./score-table.tsx";

type Board = Schemas["Board"];

const BOARD = "/v1/boards/{board}";
const EXAMPLE = 61_234;
const FORMAT_NAMES = (Object.keys(FORMATS) as Format[]).map((format) => [
  format,
  `${capitalised(format)}: ${display(EXAMPLE, format)}`,
]);

const TAKERS = { keys: "Game keys", gamers: "Game keys and gamers" };

/** An Invaders board has most of its settings fixed. Which of the `games` verifies a board can be chosen only once. */
function Settings({ board, games = [] }: { board?: Board; games?: Schemas["Game"][] }): VNode {
  const [from, setFrom] = useState("keys");
  const isVerified = board?.verified ?? !(from in TAKERS);
  return (
    <>
      <Field label={board ? "Board name" : "Name"} name="name" initial={board?.name} required />
      {(!board?.verified || board.gameId) && (
        <>
          <Choice
            label="Order"
            name="order"
            initial={board?.order}
            options={{ desc: "Highest first", asc: "Lowest first" }}
          />
          <Choice
            label="Lists"
            name="keep"
            initial={board?.keep}
            options={{
              best: "Each player's best",
              latest: "Each player's latest",
              total: "Each player's total",
              all: "Every score",
            }}
          />
          <Choice label={`Shows ${EXAMPLE} as`} name="format" initial={board?.format} options={FORMAT_NAMES} />
          <Field label="Lowest score" name="minScore" type="number" initial={board?.minScore} />
          <Field label="Highest score" name="maxScore" type="number" initial={board?.maxScore} />
          {!board?.verified && (
            <Choice
              label="Takes scores from"
              name="from"
              initial={board?.openToGamers ? "gamers" : "keys"}
              onChoose={setFrom}
              options={[
                ...Object.entries(TAKERS),
                ...games.map(({ id, name }) => [`runs ${id}`, `Verified runs of ${name}`]),
              ]}
            />
          )}
          {isVerified && (
            <Choice
              label="Seed"
              name="dailySeed"
              initial={String(board?.dailySeed ?? false)}
              options={{ false: "A new one for each run", true: "One a day for everyone" }}
            />
          )}
        </>
      )}
      <Choice label="Opens on" name="period" initial={board?.period} options={PERIOD_NAMES} />
      <TimeZoneField initial={board?.timeZone ?? ownTimeZone()} required />
    </>
  );
}

function settingsIn({ text, number, all }: FormValues): Schemas["BoardChanges"] & { name: string } {
  const always = { name: text("name"), period: text("period") as Board["period"], timeZone: text("timeZone") };
  if (!("order" in all)) return always;
  return {
    ...always,
    order: text("order") as Board["order"],
    keep: text("keep") as Board["keep"],
    format: text("format") as Board["format"],
    minScore: number("minScore") ?? null,
    maxScore: number("maxScore") ?? null,
    ...("dailySeed" in all ? { dailySeed: text("dailySeed") === "true" } : { openToGamers: text("from") === "gamers" }),
  };
}

function Seasons({ board }: { board: Board }): VNode {
  const save = (seasons: Board["seasons"]): Promise<unknown> => patch(BOARD, { board: board.id }, board, { seasons });
  return (
    <>
      <Table
        caption="Seasons"
        rows={board.seasons}
        columns={{
          Season: ({ name }) => name,
          Days: ({ from, to }) => `${longDate(from)} to ${longDate(to)}`,
          Actions: (season) => (
            <Action
              confirm={`Remove the season ${season.name}? Its scores stay on the board.`}
              run={() => save(board.seasons.filter((other) => other !== season))}
            >
              Remove season
            </Action>
          ),
        }}
      />
      <Form
        submit="Add season"
        onSubmit={({ text }) => save([...board.seasons, { name: text("name"), from: text("from"), to: text("to") }])}
      >
        <Field label="Season" name="name" required />
        <Field label="First day" name="from" type="date" required />
        <Field label="Last day" name="to" type="date" required />
      </Form>
    </>
  );
}

export function BoardSettings({ board }: { board: Board }): VNode {
  const { route } = useLocation();
  const path = { board: board.id };
  return (
    <Card title="This board">
      <Form submit="Save board" onSubmit={(form) => patch(BOARD, path, board, settingsIn(form))}>
        <Settings board={board} />
      </Form>
      <Seasons board={board} />
      <p class="row">
        <a href={`/embed/boards/${board.id}`}>The page to embed</a>
        {(!board.verified || board.gameId) && (
          <Action
            confirm={`Delete the board ${board.name}, with all its scores? This can't be undone.`}
            run={() =>
              answerOf(api.DELETE(BOARD, { params: { path, query: { withScores: true } } })).then(() =>
                route("/boards", true),
              )
            }
          >
            Delete board
          </Action>
        )}
      </p>
    </Card>
  );
}

export function NewBoard({ games }: { games: Schemas["Game"][] }): VNode {
  const { route } = useLocation();
  async function create(form: FormValues): Promise<void> {
    const [, gameId] = form.text("from").split(" ");
    const { id } = await answerOf(
      api.POST("/v1/boards", { body: { id: form.text("id"), gameId, ...settingsIn(form) } }),
    ).catch((error: unknown) => {
      throw problemIn(error)?.code === "already-exists"
        ? new Refusal("Another board has this id. Choose another.", "id")
        : error;
    });
    route(`/boards/${id}`);
  }
  return (
    <Disclosure title="New board">
      <Form submit="Create board" onSubmit={create}>
        <Field label="Id, for its address" name="id" placeholder="canyon-run" required />
        <Settings games={games} />
      </Form>
    </Disclosure>
  );
}
