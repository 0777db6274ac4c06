// A file's first rows, with what each sheet and column was taken for, all of which the secretary can change.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { COLUMN_FIELDS, type ColumnField } from "../../bowling/rules/sheets/headings.ts";
import type { Schemas } from "../ui/api.ts";
import { Choice } from "../ui/fields.tsx";
import { Scroller } from "../ui/table.tsx";
import type { Choosing } from "./import-choices.tsx";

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

/** What follows the field or the row in a choice such as `score:Pins`. */
const subjectOf = (choice: string): string => choice.slice(choice.indexOf(":") + 1);

function Rows({ sheet, choices, choose }: Choosing & { sheet: Sheet }): VNode {
  const columns = sheet.columns.map((column, index) => ({ ...column, index })).filter(({ blank }) => !blank);
  function say(label: string, field: string): void {
    const isReplaced = (choice: string): boolean =>
      subjectOf(choice) === label ||
      (field !== "ignore" && columns.some((other) => choice === `${field}:${other.label}`));
    choose({ column: [...(choices.column ?? []).filter((choice) => !isReplaced(choice)), `${field}:${label}`] });
  }
  const lastHeaderRow = sheet.headerRows.at(-1) ?? 0;
  const classOf = (row: number): string | undefined =>
    sheet.headerRows.includes(row) ? "heading" : row < lastHeaderRow ? "above" : undefined;
  return (
    <Scroller label={`First rows of ${sheet.name ?? "the file"}`}>
      <table class="first-rows">
        <thead>
          <tr>
            <th scope="col">Row</th>
            {columns.map(({ label, field, chosen }) => (
              <th key={label} scope="col">
                <select
                  aria-label={`${label} is`}
                  class={field ? undefined : "unused"}
                  value={
                    choices.column?.find((choice) => subjectOf(choice) === label)?.split(":")[0] ??
                    chosen ??
                    field ??
                    "ignore"
                  }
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
          {sheet.rows.map(({ number, cells }) => (
            <tr key={number} class={classOf(number)}>
              <th scope="row">{number}</th>
              {columns.map(({ label, index }) => (
                <td key={label}>{cells[index]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function SheetChoices({ sheet, sheets, choices, choose }: Choosing & { sheet: Sheet; sheets: Sheet[] }): VNode {
  const name = sheet.name ?? "";
  function pickHeader(row: string): void {
    const isOwn = (choice: string): boolean => !sheet.name || subjectOf(choice) === name;
    choose({
      headerRow: [...(choices.headerRow ?? []).filter((choice) => !isOwn(choice)), sheet.name ? `${row}:${name}` : row],
      // The columns get other labels.
      column: choices.column?.filter((choice) => !sheet.columns.some(({ label }) => label === subjectOf(choice))),
    });
  }
  // To speak of one sheet replaces all that the league remembers of sheets, so the others are named again.
  function use(isRead: boolean): void {
    const named = (read: boolean): string[] =>
      sheets.flatMap((each) =>
        (each === sheet ? isRead === read : each.chosen && !each.passedOver === read) ? (each.name ?? []) : [],
      );
    choose({ useSheet: named(true), skipSheet: named(false) });
  }
  return (
    <div class="fields">
      {sheet.name && (sheets.length > 1 || sheet.passedOver) && (
        <Choice
          label="This sheet is"
          value={sheet.passedOver ? "skipped" : "read"}
          onChoose={(value) => use(value === "read")}
          options={{ read: "Read", skipped: "Left out" }}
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
export function Sheets({ sheets, ...choosing }: Choosing & { sheets: Sheet[] }): VNode {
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
              <SheetChoices sheet={sheet} sheets={sheets} {...choosing} />
              <Rows sheet={sheet} {...choosing} />
            </>
          )}
        </details>
      ))}
    </>
  );
}
