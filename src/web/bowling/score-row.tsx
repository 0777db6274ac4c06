import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { answerOf, api, at, type Schemas } from "../ui/api.ts";
import { Choice, Field, Form } from "../ui/forms.tsx";
import { ErrorNotice } from "../ui/loading.tsx";
import { longDate } from "../ui/words.ts";
import { Explanation } from "./explanation.tsx";
import { type TabProps, teamOptions } from "./league.ts";

type Series = Schemas["Series"];
type Details = Pick<Schemas["NewSeries"], "bowledOn" | "unopposed" | "teamId">;

/** A score that still matches the stored game keeps that game's balls. */
function gameIn(cell: string, index: number, stored: Series | undefined): Series["games"][number] {
  const text = cell.trim();
  if (/^(-|abs|b\d*)?$/i.test(text)) return null;
  if (/[ ,|]/.test(text)) return { frames: text };
  if (!/^\d+$/.test(text) || Number(text) > 300)
    throw new Error(`Game ${index + 1}: ${text} is not a bowling score (0 to 300). This row is not saved.`);
  return Number(text) === stored?.scores[index] ? (stored.games[index] ?? null) : Number(text);
}

export function ScoreRow({
  data,
  member,
  date,
  games,
  initial,
}: {
  data: TabProps;
  member: Schemas["Member"];
  date: string;
  games: number;
  initial: Series | undefined;
}): VNode {
  const [series, setSeries] = useState(initial);
  const [cells, setCells] = useState(Array.from({ length: games }, (_, game) => String(initial?.scores[game] ?? "")));
  const [outcome, setOutcome] = useState<{ error?: unknown; changes?: Schemas["AwardChanges"] }>({});
  const [isOpen, setOpen] = useState(false);
  /** Saves go one after another, so that a quick second edit corrects the series that the first one creates. */
  const saved = useRef({ cells: cells.join(), latest: Promise.resolve(initial) });

  async function store(stored: Series | undefined, typed: string[], details: Details): Promise<Series | undefined> {
    const entries = typed.map((cell, index) => gameIn(cell, index, stored));
    if (entries.every((entry) => entry === null)) {
      setOutcome(stored ? await answerOf(api.DELETE("/v1/series/{id}", at(stored.id))) : {});
      return undefined;
    }
    const { bowledOn, squad, unopposed, teamId } = stored ?? {};
    const body = {
      bowlerId: member.bowlerId,
      contestDate: date,
      bowledOn,
      squad,
      unopposed,
      teamId,
      ...details,
      games: entries,
    };
    const answer = await answerOf(
      stored
        ? api.PUT("/v1/series/{id}", { ...at(stored.id), body })
        : api.POST("/v1/leagues/{id}/series", { ...at(data.league.id), body }),
    );
    setOutcome({ changes: answer.changes });
    return answer;
  }

  async function save(typed: string[], details?: Details): Promise<void> {
    const state = saved.current;
    if (!details && typed.join() === state.cells) return;
    state.cells = typed.join();
    state.latest = state.latest.then((stored) =>
      store(stored, typed, details ?? {}).catch((error: unknown) => {
        state.cells = "unsaved";
        setOutcome({ error });
        return stored;
      }),
    );
    setSeries(await state.latest);
  }

  function saveOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
    const inputs = [...(currentTarget as HTMLElement).querySelectorAll<HTMLInputElement>("input.game")];
    if (!inputs.includes(relatedTarget as HTMLInputElement)) void save(inputs.map(({ value }) => value));
  }

  const elsewhere = (["gained", "lost"] as const).flatMap((change) =>
    (outcome.changes?.[change] ?? []).map((award) => `${award.name} of ${longDate(award.contestDate)} is ${change}.`),
  );
  return (
    <>
      <tr onFocusOut={saveOnLeaving}>
        <th scope="row">{member.name}</th>
        {cells.map((cell, game) => (
          <td key={game}>
            <input
              class="game"
              inputMode="numeric"
              enterKeyHint="next"
              autocomplete="off"
              aria-label={`${member.name}, game ${game + 1}`}
              aria-invalid={Boolean(outcome.error)}
              value={cell}
              onInput={({ currentTarget: { value } }) => setCells((before) => before.with(game, value))}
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
              aria-label={`Why, and details, for ${member.name}`}
              onClick={() => setOpen(!isOpen)}
            >
              Why?
            </button>
          )}
          {series?.awards.map(({ id, name }) => (
            <span key={id} class="chip">
              {name}
            </span>
          ))}
          {series && !member.teamId && !series.teamId && data.teams.length > 0 && (
            <span class="hint"> For no team yet: choose one under “Why?”.</span>
          )}
          {elsewhere.length > 0 && <p class="hint">{elsewhere.join(" ")}</p>}
          {outcome.error ? <ErrorNotice error={outcome.error} /> : null}
        </td>
      </tr>
      {isOpen && series && (
        <tr>
          <td colSpan={games + 3} class="opened">
            <Form
              submit="Save details"
              onSubmit={(form) =>
                save(cells, {
                  bowledOn: form.text("bowledOn"),
                  unopposed: form.text("unopposed") === "yes",
                  teamId: form.optional("team") ?? null,
                })
              }
            >
              <Field label="Bowled on" name="bowledOn" type="date" defaultValue={series.bowledOn} required />
              <Choice
                label="Opposition"
                name="unopposed"
                initial={series.unopposed ? "yes" : "no"}
                options={{ no: "Opposed", yes: "Unopposed" }}
              />
              <Choice
                label="Bowled for"
                name="team"
                initial={series.teamId ?? ""}
                options={teamOptions(data, "Own team")}
              />
            </Form>
            <Explanation series={series} />
          </td>
        </tr>
      )}
    </>
  );
}
