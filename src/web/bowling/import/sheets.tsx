// A file's rows, with what each sheet, column and row was taken for, all of which the secretary can change.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { COLUMN_FIELDS, type ColumnField } from "../../../bowling/rules/sheets/headings.ts";
import { ROW_KINDS, SHOWN_KINDS } from "../../../bowling/rules/sheets/row-kinds.ts";
import { Choice } from "../../ui/forms/fields.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { Scroller } from "../../ui/table.tsx";
import { counted } from "../../ui/words.ts";
import { type Choosing, chosenFor } from "./choices.tsx";

type Sheet = Schemas["SheetPreview"];

const KINDS: Record<string, string> = {
  series: "scores, one row to a series",
  game: "scores, one row to a game",
  roster: "a roster",
  totals: "a roster with the season's totals",
  schedule: "a schedule",
  adjustments: "adjustments",
};

/** The others are called as the API spells them. */
const NAMES: Partial<Record<ColumnField, string>> = {
  ignore: "Not used",
  game: "Game number",
  score: "Score of one game",
  blind: "Blind (yes or no)",
  present: "Present (yes or no)",
  total: "Series total",
  pins: "Pins so far",
  games: "Games so far",
  from: "On the team from",
  until: "On the team until",
  kind: "Kind of week",
  startsPart: "Starts a part",
};

const nameOf = (field: ColumnField): string =>
  NAMES[field] ??
  field.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());

const COMMON: ColumnField[] = ["ignore", "name", "team", "date", "game1", "game2", "game3", "total", "game", "score"];
const FIELD_GROUPS = {
  Usual: COMMON,
  Other: COLUMN_FIELDS.filter((field) => !COMMON.includes(field)).sort((a, b) =>
    nameOf(a).localeCompare(nameOf(b), "en", { numeric: true }),
  ),
};

/** The table starts with so many rows, and those in doubt. */
const FIRST_ROWS = 12;

function RowKind({
  sheet,
  row,
  choices,
  choose,
}: Choosing & { sheet: Sheet; row: Sheet["rows"][number] }): VNode | string {
  if (sheet.headerRows.includes(row.number)) return SHOWN_KINDS.headings;
  const place = sheet.name ? `${row.number}:${sheet.name}` : String(row.number);
  const kind = chosenFor(choices, "row", place) ?? row.kind ?? "";
  const own = Object.entries({ "": "Not known yet", ...SHOWN_KINDS }).filter(([each]) => each === kind);
  const others = sheet.takenFor === "schedule" ? { bowler: SHOWN_KINDS.match, nothing: ROW_KINDS.nothing } : ROW_KINDS;
  return (
    <select
      aria-label={`Row ${row.number} is`}
      value={kind}
      onChange={({ currentTarget }) => choose({ parameter: "row", values: [`${currentTarget.value}:${place}`] })}
    >
      {[...own, ...Object.entries(others).filter(([, label]) => label !== own[0]?.[1])].map(([each, label]) => (
        <option key={each} value={each}>
          {label}
        </option>
      ))}
    </select>
  );
}

function Rows({ sheet, faulty, ...choosing }: Choosing & { sheet: Sheet; faulty: Set<number | undefined> }): VNode {
  const { choices, choose } = choosing;
  const [showsAll, setShowsAll] = useState(false);
  const columns = sheet.columns.map((column, index) => ({ ...column, index })).filter(({ blank }) => !blank);
  const say = (label: string, field: string): void => choose({ parameter: "column", values: [`${field}:${label}`] });
  const classOf = ({ kind }: Sheet["rows"][number]): string | undefined =>
    kind === "headings" || kind === "team" || kind === "night"
      ? "heading"
      : kind === "nothing" || kind === "sum"
        ? "above"
        : undefined;
  // A row that has once been shown stays, or it would vanish as its kind is changed.
  const [shown] = useState(() => new Set<number>());
  for (const [index, { number }] of sheet.rows.entries())
    if (showsAll || index < FIRST_ROWS || faulty.has(number) || number <= (sheet.headerRows.at(-1) ?? 0) + 1)
      shown.add(number);
  const rows = sheet.rows.filter(({ number }) => shown.has(number));
  return (
    <>
      <Scroller label={`Rows of ${sheet.name ?? "the file"}`}>
        <table class="first-rows">
          <thead>
            <tr>
              <th scope="col">Row</th>
              <th scope="col">Is</th>
              {columns.map(({ label, field, chosen }) => (
                <th key={label} scope="col">
                  <select
                    aria-label={`${label} is`}
                    class={field ? undefined : "unused"}
                    value={chosenFor(choices, "column", label) ?? chosen ?? field ?? "ignore"}
                    onChange={({ currentTarget }) => say(label, currentTarget.value)}
                  >
                    {Object.entries(FIELD_GROUPS).map(([group, fields]) => (
                      <optgroup key={group} label={group}>
                        {fields.map((each) => (
                          <option key={each} value={each}>
                            {nameOf(each)}
                          </option>
                        ))}
                      </optgroup>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.number} class={classOf(row)}>
                <th scope="row">{row.number}</th>
                <td>
                  <RowKind sheet={sheet} row={row} {...choosing} />
                </td>
                {columns.map(({ label, index }) => (
                  <td key={label}>{row.cells[index]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {rows.length < sheet.rowCount && (
        <p class="row">
          {rows.length} of {counted(sheet.rowCount, "row")} are shown.
          {rows.length < sheet.rows.length && (
            <button type="button" onClick={() => setShowsAll(true)}>
              Show more rows
            </button>
          )}
        </p>
      )}
    </>
  );
}

function SheetChoices({
  sheet,
  isOneOfMany,
  choices,
  choose,
}: Choosing & { sheet: Sheet; isOneOfMany: boolean }): VNode {
  const { name } = sheet;
  function pickHeader(row: string): void {
    // The columns get other labels, and the new header can have no kind.
    const kept = (parameter: string, isStale: (value: string) => boolean): void => {
      choose({ parameter, values: [] });
      choose({ parameter, values: (choices[parameter] ?? []).filter((value) => !isStale(value)) });
    };
    const place = name ? `${row}:${name}` : row;
    kept("column", (value) => sheet.columns.some(({ label }) => value.endsWith(`:${label}`)));
    kept("row", (value) => value.endsWith(`:${place}`));
    choose({ parameter: "headerRow", values: [place] });
  }
  return (
    <div class="fields">
      {name && (isOneOfMany || sheet.passedOver) && (
        <Choice
          label="This sheet is"
          value={sheet.passedOver ? "skipSheet" : "useSheet"}
          onChoose={(parameter) => choose({ parameter, values: [name] })}
          options={{ useSheet: "Read", skipSheet: "Left out" }}
        />
      )}
      <Choice
        label="The headings are in"
        value={String(sheet.headerRows.at(-1) ?? 0)}
        onChoose={pickHeader}
        options={[...sheet.rows.map(({ number }) => [String(number), `Row ${number}`]), ["0", "No row"]]}
      />
    </div>
  );
}

function verdictOn({ takenFor, passedOver, remembered }: Sheet): string {
  if (passedOver) return `not read, since ${passedOver}`;
  if (!takenFor) return "say what its columns hold";
  return `read as ${KINDS[takenFor]}${remembered ? ", laid out as last time" : ""}`;
}

/** A workbook may have a sheet for every night, so only the first that is read starts open. */
export function Sheets({
  sheets,
  faults,
  ...choosing
}: Choosing & { sheets: Sheet[]; faults: Schemas["Fault"][] }): VNode {
  const [opened] = useState(() =>
    Math.max(
      0,
      sheets.findIndex(({ passedOver }) => !passedOver),
    ),
  );
  const [seen, setSeen] = useState([opened]);
  return (
    <>
      {sheets.map((sheet, index) => (
        <details
          key={sheet.name}
          class="disclosure"
          open={index === opened}
          onToggle={() => setSeen((known) => [...known, index])}
        >
          <summary>
            {sheet.name ?? "The file"}: {verdictOn(sheet)}
          </summary>
          {seen.includes(index) && sheet.rows.length > 0 && (
            <>
              <Rows
                sheet={sheet}
                faulty={new Set(faults.map(({ sheet: name, row }) => (!name || name === sheet.name ? row : undefined)))}
                {...choosing}
              />
              <SheetChoices sheet={sheet} isOneOfMany={sheets.length > 1} {...choosing} />
            </>
          )}
        </details>
      ))}
    </>
  );
}
