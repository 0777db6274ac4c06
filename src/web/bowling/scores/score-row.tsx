import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readAbsence, readStandIn } from "../../../bowling/rules/scoring/marks.ts";
import { mayLeave } from "../../ui/forms/unsaved.ts";
import { problemIn, type Schemas } from "../../ui/server/api.ts";
import { describeError, isPassing, Refusal } from "../../ui/server/errors.ts";
import { longDate } from "../../ui/words.ts";
import { matchPath } from "../league.ts";
import { Corrections, Explanation } from "./explanation.tsx";
import { teamThatNight } from "./night-layout.ts";
import { MARK_TEXTS } from "./row-marks.ts";
import { Clash, NeedsReview, type Row } from "./row-saving.ts";
import { type RowState, type Stored, useRowState } from "./row-state.ts";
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
  return !error || isPassing(error) ? [error ? "Try again" : "Save", () => state.save(true)] : undefined;
}

function Saving({ state }: { state: RowState }): VNode | false {
  const { error } = state;
  const game = gameAtFault(error);
  if (state.saving > 0) return <span class="hint">Saving…</span>;
  if (!state.isUnsaved) return state.sent !== undefined && <span class="hint">Saved</span>;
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

/** What was taken otherwise than the secretary may have meant, in the row's last save. */
function remarksOn({ sent = {}, saved: { series }, row }: RowState, { side }: Stored): string[] {
  const { member, seat } = row;
  const remarks = Object.entries(sent).map(([game, cell]) => {
    const text = cell.text.trim();
    if (/^0+$/.test(text))
      return series ? "0 is taken as a game bowled. Type abs if it was not." : "A row of zeros is taken as not bowled.";
    const standIn = readStandIn(text);
    if (!standIn) return false;
    if (!seat) return "This is taken as not bowled. Without a match, no lineup keeps the mark.";
    const places = side?.lineups[Number(game)] ?? [];
    const place =
      standIn === "absentee"
        ? places.find(({ kind, bowlerId }) => kind === "absent" && bowlerId === member.bowlerId)
        : [places[seat.position ?? -1]].find((each) => each?.kind === "vacancy");
    const pins = readAbsence(text);
    return pins && place && place.score !== pins && `The league's rules give ${place.score}, not ${pins}.`;
  });
  return [...new Set(remarks.flatMap((remark) => remark || []))];
}

/** Why a series counts in no match. */
function Uncounted({ row, side, series }: { row: Row; side: Stored["side"]; series: Schemas["Series"] }): VNode | null {
  const { member, date, data, seat } = row;
  if (seat && side?.leftOut.includes(member.bowlerId))
    return (
      <p class="notice warn">
        More bowled than the team has places, and this series has none.{" "}
        <a href={matchPath(member.leagueId, seat.week, [seat])}>Set the lineup</a>
      </p>
    );
  if (teamThatNight(member, date) || series.teamId || data.teams.length === 0) return null;
  return <span class="hint"> For no team yet: choose one under “Edit”.</span>;
}

/** A phone's number pad has no letters. These fill the row's empty games. */
function MarkButtons({ state }: { state: RowState }): VNode {
  function mark(text: string): void {
    for (let game = 0; game < state.row.games; game++)
      if (readAbsence(state.textOf(game).trim()) !== undefined) state.type(game, text);
    state.save();
  }
  return (
    <span class="mark-buttons">
      {Object.entries({ Absent: MARK_TEXTS.absentee, Vacant: MARK_TEXTS.vacancy }).map(([label, text]) => (
        // They show while the row has the focus, so pressing one must not take that away.
        <button
          key={text}
          type="button"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => mark(text)}
        >
          {label}
        </button>
      ))}
    </span>
  );
}

const PANELS = {
  why: { text: "Why?", label: "Why these awards for" },
  edit: { text: "Edit", label: "Edit the series of" },
};

export function ScoreRow({
  id,
  row,
  stored,
  onSaved,
  onMoved,
}: {
  id: string;
  row: Row;
  stored: Stored;
  onSaved(): void;
  onMoved(): void;
}): VNode {
  const { member, squad, games, data } = row;
  const state = useRowState(row, stored, onSaved);
  const { series, changes } = state.saved;
  const [open, setOpen] = useState<keyof typeof PANELS>();
  const name = member.name + (squad > 1 ? `, squad ${squad}` : "");

  function saveOnLeaving({ currentTarget, target, relatedTarget }: FocusEvent): void {
    const isOwn = (element: unknown): boolean =>
      (currentTarget as Element).contains(element as Element) && (element as Element).matches("input, .notice button");
    if (isOwn(target) && !isOwn(relatedTarget)) state.saveIfDue();
  }

  const elsewhere = (["gained", "lost"] as const).flatMap((change) =>
    (changes?.[change] ?? []).map((award) => `${award.name} of ${longDate(award.contestDate)} is ${change}.`),
  );
  const remarks = [...(state.isUnsaved ? [] : remarksOn(state, stored)), ...elsewhere];
  return (
    <>
      <tr data-row={id} onFocusOut={saveOnLeaving}>
        <th scope="row">
          {name}
          {row.seat && <MarkButtons state={state} />}
        </th>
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
              onKeyDown={({ key }) => key === "Enter" && state.enter(game)}
            />
          </td>
        ))}
        <td class="number">{series?.total}</td>
        <td aria-live="polite">
          {series &&
            Object.entries(PANELS).map(([panel, { text, label }]) => (
              <button
                key={panel}
                type="button"
                class="quiet"
                aria-expanded={open === panel}
                aria-label={`${label} ${name}`}
                onClick={async () =>
                  (open !== "edit" || (await mayLeave())) &&
                  setOpen(open === panel ? undefined : (panel as typeof open))
                }
              >
                {text}
              </button>
            ))}
          {series?.awards.map((award) => (
            <span key={award.id} class="chip">
              {award.name}
            </span>
          ))}
          <Saving state={state} />
          {series && <Uncounted row={row} side={stored.side} series={series} />}
          {remarks.length > 0 && <p class="hint">{remarks.join(" ")}</p>}
        </td>
      </tr>
      {open && series && (
        <tr>
          <td colSpan={games + 3} class="opened">
            {open === "why" ? (
              <Explanation series={series} />
            ) : (
              <>
                <SeriesDetails data={data} series={series} onSaved={(saved) => state.show(saved)} onMoved={onMoved} />
                <Corrections series={series} />
              </>
            )}
          </td>
        </tr>
      )}
    </>
  );
}
