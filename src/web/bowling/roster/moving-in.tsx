// One form for the totals of every team and bowler, for a league that moves here in mid-season.
import type { VNode } from "preact";
import { BEFORE_THE_SEASON } from "../../../bowling/rules/season/calendar.ts";
import { isSame, readToEdit } from "../../ui/forms/edits.ts";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import { Card } from "../../ui/page.tsx";
import { usePlace } from "../../ui/place.tsx";
import { allItems, api, at, problemIn, type Schemas } from "../../ui/server/api.ts";
import { ask, Refusal } from "../../ui/server/errors.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { type Columns, Table } from "../../ui/table.tsx";
import { counted, longDate } from "../../ui/words.ts";
import type { TabProps } from "../league.ts";
import { savedWith, saveWithConfirmation, withQuery } from "../saving/saving.ts";

const TOTALS = "/v1/leagues/{id}/carried-totals/{date}";

type Total = Schemas["CarriedTotal"];
type Labels = Partial<Record<keyof Total, string>>;
type Owner = { id: string; name: string; whose: Total; labels: Labels };

function ownersIn({ league, teams, members }: TabProps): Record<"Team" | "Bowler", Owner[]> {
  const hasHandicap = league.handicap !== null;
  const highs = {
    highGame: "High game",
    highSeries: "High series",
    ...(hasHandicap && {
      highHandicapGame: "High game with handicap",
      highHandicapSeries: "High series with handicap",
    }),
  };
  const ofTeam = {
    points: "Points won",
    pointsLost: "Points lost",
    pointsUnearned: "Points unearned",
    pins: "Scratch pins",
    // The sheets that these are copied from have the sum, so that is what is typed.
    ...(hasHandicap && { handicapPins: "Pins with handicap" }),
    games: "Games",
    ...highs,
  };
  const ofBowler = { pins: "Pins", games: "Games", ...highs };
  return {
    Team: teams.map(({ id, name }) => ({ id, name, whose: { teamId: id }, labels: ofTeam })),
    Bowler: members.map(({ bowlerId: id, name }) => ({ id, name, whose: { bowlerId: id }, labels: ofBowler })),
  };
}

const figuresOf = ({ labels }: Owner) => Object.entries(labels) as [keyof Total, string][];

const storedFor = ({ id }: Owner, totals: Total[]): Total | undefined =>
  totals.find(({ bowlerId, teamId }) => (bowlerId ?? teamId) === id);

const shown = (total: Total | undefined, field: keyof Total): string | number =>
  (field === "handicapPins" && total?.handicapPins ? total.handicapPins + (total.pins ?? 0) : total?.[field]) || "";

function OwnersTable({ kind, owners, totals }: { kind: string; owners: Owner[]; totals: Total[] }): VNode {
  const columns: Columns<Owner> = { [kind]: ({ name }) => name };
  for (const [field, label] of owners[0] ? figuresOf(owners[0]) : [])
    columns[`#${label}`] = (owner) => (
      <input
        class="total"
        type="number"
        min={0}
        step={field.startsWith("points") ? 0.5 : 1}
        name={`${field} ${owner.id}`}
        aria-label={`${owner.name}, ${label.toLowerCase()}`}
        defaultValue={String(shown(storedFor(owner, totals), field))}
      />
    );
  return <Table caption={`${kind}s`} rows={owners} columns={columns} />;
}

/** Undefined for a row that is left blank. A figure that the form has no box for stays as it is stored. */
function typedFor(owner: Owner, form: FormValues, stored: Total | undefined): Total | undefined {
  const typed = figuresOf(owner).map(([field]) => [field, form.number(`${field} ${owner.id}`)] as const);
  if (typed.every(([, figure]) => figure === undefined)) return undefined;
  const total: Total = { ...stored, ...owner.whose, ...Object.fromEntries(typed) };
  if (!owner.labels.handicapPins || !total.handicapPins) return total;
  return { ...total, handicapPins: total.handicapPins - (total.pins ?? 0) };
}

/** The server names a figure by its row's place in the list. */
function withOwnerNamed(error: unknown, owners: Owner[]): unknown {
  const [fault] = problemIn(error)?.errors ?? [];
  const [, index, field] = /^totals\[(\d+)\]\.(\w+)/.exec(fault?.field ?? "") ?? [];
  const owner = owners[Number(index)];
  return owner
    ? new Refusal(`${owner.name}: ${owner.labels[field as keyof Total]} ${fault?.message}. Nothing was saved.`)
    : error;
}

function TotalsForm({ data, seen }: { data: TabProps; seen: Schemas["CarriedTotals"] }): VNode {
  const owners = ownersIn(data);
  async function save(form: FormValues): Promise<string> {
    const date = form.text("date");
    const [current, ifUnchanged] = await readToEdit(TOTALS, { id: data.league.id, date: seen.date || date });
    const filled = [...owners.Team, ...owners.Bowler].flatMap((owner) => {
      const total = typedFor(owner, form, storedFor(owner, seen.totals));
      return total ? [{ owner, total }] : [];
    });
    if (filled.length + seen.totals.length === 0) throw new Refusal("Give the totals of at least one team or bowler.");
    if (!isSame(current.totals, seen.totals)) {
      throw new Refusal("Someone else has changed these totals meanwhile. Look them over, and save again.");
    }
    const bowled = data.nights.filter((night) => night.series > 0 && night.date <= date && night.date > seen.date);
    if (bowled.length > 0)
      ask(
        `${counted(bowled.length, "week")} up to ${longDate(date)} already ${bowled.length > 1 ? "have" : "has"} scores here. These totals will take their place. Save?`,
      );
    const body = { date, totals: filled.map(({ total }) => total) };
    const { changes } = await saveWithConfirmation(data, (query) =>
      api.PUT(TOTALS, { ...withQuery(ifUnchanged, query), body }),
    ).catch((error: unknown) =>
      Promise.reject(
        withOwnerNamed(
          error,
          filled.map(({ owner }) => owner),
        ),
      ),
    );
    return savedWith(changes);
  }
  return (
    <Form submit="Save totals" onSubmit={save}>
      <Field label="Last night that these totals count" name="date" type="date" initial={seen.date} required />
      <div class="line">
        {Object.entries(owners).map(([kind, own]) => (
          <OwnersTable key={kind} kind={kind} owners={own} totals={seen.totals} />
        ))}
      </div>
    </Form>
  );
}

export function MovingIn(data: TabProps): VNode {
  const { league, members } = data;
  const [place, go] = usePlace();
  const loading = useLoad(async () => {
    const adjustments = await allItems((page) => api.GET("/v1/leagues/{id}/adjustments", at(league.id, page)));
    const dates = [...new Set(adjustments.filter(({ carried }) => carried).map(({ date }) => date))];
    const date = dates.find((each) => each === place.date) ?? dates.at(-1);
    return { dates, seen: date ? (await readToEdit(TOTALS, { id: league.id, date }))[0] : { date: "", totals: [] } };
  }, [place.date]);
  return (
    <Card title="Moving in during the season">
      <p>
        Copy the totals from your last standings sheet, and leave blank what it does not have. They stand for every week
        up to their date, so nothing in those weeks counts again. You can also{" "}
        <a href={`/leagues/${league.id}/import`}>import them</a>.
      </p>
      {members.length === 0 ? (
        <p class="empty">
          First add the teams and bowlers to the <a href={`/leagues/${league.id}/roster`}>roster</a>.
        </p>
      ) : (
        <Loaded from={loading}>
          {({ dates, seen }) => (
            <>
              {dates.length > 1 && (
                <Choice
                  label="Totals as of"
                  value={seen.date}
                  onChoose={(date) => go({ date })}
                  options={dates.map((date) => [date, date === BEFORE_THE_SEASON ? "The start" : longDate(date)])}
                />
              )}
              <TotalsForm data={data} seen={seen} />
            </>
          )}
        </Loaded>
      )}
    </Card>
  );
}
