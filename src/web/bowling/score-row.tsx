import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { inForce } from "../../bowling/rules/season/by-laws.ts";
import { problemIn, type Schemas } from "../ui/api.ts";
import { describeError, isPassing, Refusal } from "../ui/errors.ts";
import { mayLeave } from "../ui/unsaved.ts";
import { longDate } from "../ui/words.ts";
import { Explanation } from "./explanation.tsx";
import type { TabProps } from "./league.ts";
import { Clash, NeedsReview, type Row } from "./row-saving.ts";
import { type RowState, useRowState } from "./row-state.ts";
import { SeriesDetails } from "./series-details.tsx";

/** The game that an error is about, counted from 0. */
function gameAtFault(error: unknown): number | undefined {
  const field = error instanceof Refusal ? error.field : problemIn(error)?.errors[0]?.field;
  const game = /^games\[(\d+)/.exec(field ?? "")?.[1];
  return game ? Number(game) : undefined;
}

function remedyFor(state: RowState): [label: string, press: () => void] | undefined {
  const { error } = state;
  if (error instanceof Clash) return ["Keep mine", () => state.keepMine(error)];
  if (error instanceof NeedsReview) return ["Review", () => state.save(true)];
  return !error || isPassing(error) ? [error ? "Try again" : "Save", () => state.save()] : undefined;
}

function Saving({ state }: { state: RowState }): VNode | false {
  const { error } = state;
  const game = gameAtFault(error);
  if (state.saving > 0) return <span class="hint">Saving…</span>;
  if (!state.isUnsaved) return state.hasSaved && <span class="hint">Saved</span>;
  if (!error && state.isTouched) return <span class="hint">Not saved yet</span>;
  const [again, press] = remedyFor(state) ?? [];
  return (
    <p class={error && !(error instanceof NeedsReview) ? "notice bad row" : "notice warn row"} role="alert">
      <span>
        {game !== undefined && `Game ${game + 1}: `}
        {error ? describeError(error) : null} This row is not saved.
      </span>
      {again && (
        <button type="button" onClick={press}>
          {again}
        </button>
      )}
      <button type="button" onClick={() => state.discard()}>
        Discard
      </button>
    </p>
  );
}

/** A newcomer's first series counts for their team even if it is earlier. */
export const teamThatNight = ({ teams }: Schemas["Member"], date: string): string | null =>
  (inForce(teams, date) ?? teams[0])?.teamId ?? null;

export function ScoreRow({
  data,
  row,
  initial,
  onMoved,
}: {
  data: TabProps;
  row: Row;
  initial: Schemas["Series"] | undefined;
  onMoved(): void;
}): VNode {
  const { member, squad, games } = row;
  const state = useRowState(row, initial);
  const { series, changes } = state.saved;
  const [isOpen, setOpen] = useState(false);
  const name = member.name + (squad > 1 ? `, squad ${squad}` : "");

  function saveOnLeaving({ currentTarget, target, relatedTarget }: FocusEvent): void {
    const isOwn = (element: unknown): boolean =>
      (currentTarget as Element).contains(element as Element) && (element as Element).matches("input, .notice button");
    if (isOwn(target) && !isOwn(relatedTarget)) state.saveIfDue();
  }

  const elsewhere = (["gained", "lost"] as const).flatMap((change) =>
    (changes?.[change] ?? []).map((award) => `${award.name} of ${longDate(award.contestDate)} is ${change}.`),
  );
  return (
    <>
      <tr onFocusOut={saveOnLeaving}>
        <th scope="row">{name}</th>
        {Array.from({ length: games }, (_, game) => (
          <td key={game}>
            <input
              class="game"
              inputMode="numeric"
              enterKeyHint="next"
              autocomplete="off"
              aria-label={`${name}, game ${game + 1}`}
              aria-invalid={
                state.error instanceof Clash ? state.error.games.includes(game) : gameAtFault(state.error) === game
              }
              value={state.textOf(game)}
              onInput={({ currentTarget }) => state.type(game, currentTarget.value)}
            />
          </td>
        ))}
        <td class="number">{series?.total}</td>
        <td aria-live="polite">
          {series && (
            <button
              type="button"
              class="quiet"
              aria-expanded={isOpen}
              aria-label={`Why, and details, for ${name}`}
              onClick={async () => setOpen(!isOpen || !(await mayLeave()))}
            >
              Why?
            </button>
          )}
          {series?.awards.map((award) => (
            <span key={award.id} class="chip">
              {award.name}
            </span>
          ))}
          <Saving state={state} />
          {series && !teamThatNight(member, row.date) && !series.teamId && data.teams.length > 0 && (
            <span class="hint"> For no team yet: choose one under “Why?”.</span>
          )}
          {elsewhere.length > 0 && <p class="hint">{elsewhere.join(" ")}</p>}
        </td>
      </tr>
      {isOpen && series && (
        <tr>
          <td colSpan={games + 3} class="opened">
            <SeriesDetails data={data} series={series} onSaved={(saved) => state.show(saved)} onMoved={onMoved} />
            <Explanation series={series} />
          </td>
        </tr>
      )}
    </>
  );
}
