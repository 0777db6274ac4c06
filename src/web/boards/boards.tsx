import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Choice } from "../ui/forms/fields.tsx";
import { mayLeave } from "../ui/forms/unsaved.ts";
import { Page } from "../ui/page.tsx";
import { Pager, usePlace } from "../ui/place.tsx";
import { allItems, answerOf, api, type Schemas } from "../ui/server/api.ts";
import { Loaded, refresh, useLoad } from "../ui/server/loading.tsx";
import { useIsAdmin } from "../ui/server/session.ts";
import { useBoards } from "../ui/server/shared-lists.ts";
import { useSections } from "../ui/server/site.ts";
import { Table } from "../ui/table.tsx";
import { counted, longDate } from "../ui/words.ts";
import { useBoardChanges, useReloadOn, useSeldom } from "./changes.ts";
import { Games } from "./games.tsx";
import { BannedGamers, moderation } from "./moderation.tsx";
import { PERIOD_NAMES, PROOF, ScoreTable, shown } from "./score-table.tsx";
import { BoardSettings, NewBoard } from "./settings.tsx";
import { ForDevelopers } from "./snippets.tsx";

type Board = Schemas["Board"];
type Period = Board["period"] | "season";

const WINNERS_REFRESH_MS = 15_000;
const WINNERS_SHOWN = 12;

const MODES: Record<string, string> = {
  live: "Live games run on the server's clock, as they do on the Play page.",
  stepped: "Stepped games are played by programs through the API, at their own pace.",
};

interface View {
  board: Board;
  period: Period;
  date?: string;
  version?: string;
}

function Scores({ board, period, date, version }: View): VNode {
  const isAdmin = useIsAdmin();
  const [{ page: cursor }] = usePlace();
  const params = { path: { board: board.id }, query: { period, date, cursor } };
  const page = useLoad(() => answerOf(api.GET("/v1/boards/{board}/scores", { params })), [cursor]);
  useReloadOn(version, page.reload);
  return (
    <Loaded from={page}>
      {({ items, nextCursor, total }) => (
        <>
          <ScoreTable
            caption={`${counted(total, board.keep === "all" ? "score" : "player")}, best first`}
            scores={items}
            more={{ ...PROOF, ...(isAdmin && moderation(board)) }}
          />
          <Pager nextCursor={nextCursor} />
        </>
      )}
    </Loaded>
  );
}

function Winners({ board, period, version }: View & { period: Exclude<Period, "all"> }): VNode {
  const params = { path: { board: board.id }, query: { period, limit: WINNERS_SHOWN } };
  // Past winners count against an address's work limit, so a busy board's are not loaded at every change.
  const { data, reload } = useLoad(() => answerOf(api.GET("/v1/boards/{board}/periods", { params })));
  useReloadOn(useSeldom(version, useIsAdmin() ? 0 : WINNERS_REFRESH_MS), reload);
  return (
    <Table
      caption="Past winners"
      rows={data?.items.filter(({ over }) => over) ?? []}
      columns={{
        When: ({ name, from }) => (
          <a href={`/boards/${board.id}?period=${period}&date=${from}`}>{nameOf(period, from, name)}</a>
        ),
        Winner: ({ winners }) => winners.map(({ id, name }, index) => [index > 0 && ", ", <bdi key={id}>{name}</bdi>]),
        "#Score": ({ winners: [winner] }) => winner && shown(winner),
      }}
    />
  );
}

const nameOf = (period: Period, date: string, season = ""): string =>
  ({
    all: PERIOD_NAMES.all,
    season,
    month: new Date(date).toLocaleDateString(undefined, { month: "long", year: "numeric", timeZone: "UTC" }),
    week: `Week of ${longDate(date)}`,
    day: longDate(date),
  })[period];

/** The periods on offer, by their name and date. The one that the address names is always among them. */
function periodsOf(board: Board, place: Record<string, string | undefined>): [options: string[][], chosen: string] {
  const options = [...Object.entries(PERIOD_NAMES), ...board.seasons.map(({ name, from }) => [`season ${from}`, name])];
  const wanted = [place.period, place.date].join(" ").trim();
  const [, period, date] = /^(month|week|day) (\d{4}-\d\d-\d\d)$/.exec(wanted) ?? [];
  if (period && date && new Date(date).toJSON()?.startsWith(date))
    options.push([wanted, nameOf(period as Period, date)]);
  return [options, options.some(([value]) => value === wanted) ? wanted : board.period];
}

function Standings({ board, chosen, version }: { board: Board; chosen: string; version?: string }): VNode {
  const isAdmin = useIsAdmin();
  const [period, date] = chosen.split(" ") as [Period, string?];
  const view = { board, date, version };
  return (
    <>
      <p class="hint">
        {board.gameId
          ? "The server worked out each score from the player's inputs."
          : board.verified && MODES[board.id.split("-").at(-1) ?? ""]}{" "}
        {period !== "all" && `Days begin at midnight, ${board.timeZone} time.`}
      </p>
      <Scores key={chosen} {...view} period={period} />
      {period !== "all" && <Winners key={period} {...view} period={period} />}
      {isAdmin && <BannedGamers board={board.id} version={view.version} />}
    </>
  );
}

function Additions(): VNode {
  const games = useLoad(() => allItems((query) => api.GET("/v1/games", { params: { query } })));
  return (
    <>
      <NewBoard games={games.data ?? []} />
      <Games games={games.data ?? []} />
    </>
  );
}

export function Boards({ board }: { board?: string }): VNode {
  const boards = useBoards();
  const hasInvaders = useSections().includes("invaders");
  const id = board ?? (hasInvaders ? "arcade-live" : boards.data?.find((each) => !isOfInvaders(each))?.id);
  const isAdmin = useIsAdmin();
  if (id) return <BoardPage id={id} />;
  return (
    <Page title="High scores" help="high-scores">
      <Loaded from={boards}>{() => <p class="empty">There is no board of high scores yet.</p>}</Loaded>
      {isAdmin && <Additions />}
    </Page>
  );
}

/** The server makes these by itself. */
const isOfInvaders = ({ verified, gameId }: Board): boolean => verified && !gameId;

function BoardPage({ id }: { id: string }): VNode {
  const hasInvaders = useSections().includes("invaders");
  const { route } = useLocation();
  const isAdmin = useIsAdmin();
  const [place, go] = usePlace();
  const boards = useBoards();
  const loading = useLoad(() => answerOf(api.GET("/v1/boards/{board}", { params: { path: { board: id } } })), [id]);
  const board = loading.data?.id === id ? loading.data : undefined;
  const [periods, chosen] = board ? periodsOf(board, place) : [[], ""];
  const changes = useBoardChanges(id);
  useReloadOn(changes.settings, refresh);
  const [, render] = useState({});
  async function show(other: string): Promise<void> {
    if (await mayLeave()) route(`/boards/${other}${place.period && !place.date ? `?period=${chosen}` : ""}`);
    // The list goes back to the board that is still shown.
    else render({});
  }
  function choose(option: string): void {
    const [period, date] = option.split(" ");
    go({ period, date, page: undefined });
  }
  return (
    <Page title="High scores" help="high-scores">
      <div class="fields">
        <Choice
          label="Board"
          value={id}
          onChoose={show}
          options={(boards.data ?? [])
            .filter((each) => hasInvaders || each.id === id || !isOfInvaders(each))
            .map(({ id, name }) => [id, name])}
        />
        {board && <Choice label="Period" value={chosen} onChoose={choose} options={periods} />}
      </div>
      <Loaded from={{ ...loading, data: board }}>
        {(shownBoard) => (
          <div key={id}>
            <Standings board={shownBoard} chosen={chosen} version={changes.scores} />
            <ForDevelopers board={shownBoard} />
            {isAdmin && <BoardSettings board={shownBoard} />}
          </div>
        )}
      </Loaded>
      {isAdmin && <Additions />}
    </Page>
  );
}
