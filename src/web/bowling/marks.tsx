// The letters that a league's sheets put before a figure that was not simply bowled.
import type { VNode } from "preact";
import type { Schemas } from "../ui/server/api.ts";

const MARKS = {
  absent: { letters: "a", meaning: "an absentee's score" },
  vacancy: { letters: "v", meaning: "a vacancy's score" },
  teamOnly: { letters: "i", meaning: "counts for the team, and in no average" },
  entering: { letters: "bk", meaning: "the book (entering) average" },
};
type Mark = keyof typeof MARKS;

const marked = (mark: Mark | false, figure: number): string => `${mark ? MARKS[mark].letters : ""}${figure}`;

export const markedAverage = ({ nextAverage, nextAverageIsEntering }: Schemas["BowlerAverage"]): string | null =>
  nextAverage === null ? null : marked(nextAverageIsEntering && "entering", nextAverage);

export const markedGames = ({ games, scores }: Schemas["Series"]): (string | null)[] =>
  games.map((game, index) => {
    const teamOnly = typeof game === "object" ? game?.teamOnly : undefined;
    const score = teamOnly ?? scores[index] ?? null;
    return score === null ? null : marked(teamOnly !== undefined && "teamOnly", score);
  });

export function markedPlace(
  { kind, score, bowlerId }: Schemas["ExplainedPlace"],
  game: number,
  { bowlers }: Schemas["ExplainedSide"],
): string {
  if (kind === "absent" || kind === "vacancy") return marked(kind, score);
  const isTeamOnly = bowlers.some((bowler) => bowler.bowlerId === bowlerId && bowler.teamOnly[game]);
  return marked(isTeamOnly && "teamOnly", score);
}

export const MarksKey = ({ of = Object.keys(MARKS) as Mark[] }: { of?: Mark[] }): VNode => (
  <p class="hint marks">
    {of.map((mark) => (
      <span key={mark}>
        <b>{MARKS[mark].letters}</b> {MARKS[mark].meaning}.{" "}
      </span>
    ))}
  </p>
);

/** A team's pins in each game. On a bye that it did not bowl, it has none. */
export const teamGames = ({ games, forfeited }: Pick<Schemas["ExplainedSide"], "games" | "forfeited">): string =>
  games.map((pins, game) => (forfeited[game] ? "forfeit" : pins || "–")).join(" · ");
