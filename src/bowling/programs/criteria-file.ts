// An award program's criteria as a table that a person can edit.
import { keysOf } from "../../platform/http/schemas.ts";
import { faultFinder } from "../../platform/http/validation.ts";
import type { Fault } from "../../platform/problem.ts";
import { readSheets, type Upload } from "../../platform/sheets/read.ts";
import { headingKey, MAX_TITLE_ROWS, refuseFile, type SheetRow, unreadable } from "../../platform/sheets/sheet.ts";
import type { Grid } from "../../platform/sheets/write.ts";
import { readGender, readWhole, readYesNo } from "../imports/read/cells.ts";
import { AWARD_TYPES } from "../rules/awards/award-types.ts";
import { FREQUENCIES, type Language } from "../rules/awards/criterion.ts";
import { type Criterion, criteriaFaults } from "../rules/awards/program.ts";
import { Criterion as CriterionSchema, MAX_CRITERIA } from "./programs.schemas.ts";

const FIELDS = keysOf(CriterionSchema.properties);
const TYPES = keysOf(AWARD_TYPES);
const REMARKS = /^(notes?|comments?|remarks?|description)$/;
const schemaFaults = faultFinder(CriterionSchema);

const fieldHeaded = (heading: string): keyof Criterion | undefined =>
  FIELDS.find((field) => headingKey(field) === headingKey(heading));

export const criteriaGrid = (criteria: Criterion[], language: Language): Grid => [
  FIELDS,
  ...criteria.map((criterion) =>
    FIELDS.map((field) => {
      const value = field === "type" ? AWARD_TYPES[criterion.type].names[language] : criterion[field];
      return typeof value === "boolean" ? (value ? "yes" : "no") : value;
    }),
  ),
];

/** A cell that can't be read is passed on as it is, for the schema to refuse in its own words. */
function readCell(field: keyof Criterion, cell: string): unknown {
  const key = headingKey(cell);
  if (field === "type")
    return (
      TYPES.find((type) =>
        [type, ...Object.values(AWARD_TYPES[type].names)].some((name) => headingKey(name) === key),
      ) ?? cell
    );
  if (field === "frequency")
    return FREQUENCIES.find((frequency) => headingKey(frequency) === key.replace(/^oncea/, "onceper")) ?? cell;
  if (field === "gender") return readGender(cell) ?? cell;
  if (field === "opposedOnly") return readYesNo(cell) ?? cell;
  return CriterionSchema.properties[field].type === "integer" ? (readWhole(cell) ?? cell) : cell;
}

function headingFaults({ number, cells }: SheetRow): Fault[] {
  return cells.flatMap((column, index) => {
    const field = fieldHeaded(column);
    if (field && cells.findIndex((other) => fieldHeaded(other) === field) < index)
      return [{ row: number, column, message: "this column is there twice." }];
    // Passing over a misspelt condition would hand out awards that it was meant to hold back.
    return field || !column || REMARKS.test(headingKey(column))
      ? []
      : [{ row: number, column, message: `this is not a known column. Use ${FIELDS.join(", ")} or notes.` }];
  });
}

export async function readCriteria(upload: Upload, language: Language): Promise<Criterion[]> {
  const [{ rows } = { rows: [] }] = await readSheets(upload, (cell) => fieldHeaded(cell) !== undefined);
  const start = rows
    .slice(0, MAX_TITLE_ROWS)
    .findIndex(({ cells }) => ["code", "type"].every((field) => cells.some((cell) => fieldHeaded(cell) === field)));
  const header = rows[start];
  if (!header) throw unreadable('No header row was found. It needs the columns "code", "name" and "type".');
  const body = rows.slice(start + 1);
  if (body.length > MAX_CRITERIA)
    throw unreadable(`A program has at most ${MAX_CRITERIA} criteria, and this file has ${body.length}.`);

  const faults = headingFaults(header);
  const fields = header.cells.map(fieldHeaded);
  const typeNames = TYPES.map((type) => `"${AWARD_TYPES[type].names[language]}"`).join(", ");
  const sound: { row: number; criterion: Criterion }[] = [];
  for (const { number: row, cells } of body) {
    if (cells.some((cell, column) => cell && !header.cells[column]))
      faults.push({ row, message: "a cell has no heading. Put quotes around a name with a comma in it." });
    const criterion = Object.fromEntries(
      fields.flatMap((field, column) => (field && cells[column] ? [[field, readCell(field, cells[column])]] : [])),
    );
    const own = schemaFaults(criterion).map(({ field, message }) => ({
      row,
      column: field,
      message:
        field === "type" && criterion.type
          ? `"${String(criterion.type).slice(0, 60)}" is not an award type. Use one of ${typeNames}.`
          : `${field} ${message}.`,
    }));
    faults.push(...own);
    if (own.length === 0) sound.push({ row, criterion: criterion as unknown as Criterion });
  }
  const criteria = sound.map(({ criterion }) => criterion);
  faults.push(
    ...criteriaFaults(criteria).map(({ index, field, message }) => ({
      row: sound[index]?.row,
      column: field,
      message: `${field} ${message}.`,
    })),
  );
  refuseFile(faults);
  return criteria;
}
