import { PRINTABLE } from "../../../../platform/names.ts";
import type { FaultAnswer } from "../../../../platform/problem.ts";
import { readOrdinal, readYesNo } from "../../../cells.ts";
import { isBlank } from "../../../rules/scoring/marks.ts";
import type { Field } from "../../../rules/sheets/headings.ts";
import type { RowKind, SHOWN_KINDS } from "../../../rules/sheets/row-kinds.ts";
import { type Column, type Findings, type Place, positionOf } from "../findings.ts";
import type { FileDates } from "../values/file-dates.ts";

/** Values for the cells that a row leaves blank, or has no column for. */
export type Implied = Partial<Record<Field, string>>;

const quoted = (cell: string): string => (/^\d{1,12}$/.test(cell) ? cell : `"${cell.slice(0, 40)}"`);

/** One row's cells. A cell that can't be read gives undefined, and leaves a fault in the findings. */
export class Row {
  /** Undefined while it is in doubt. */
  kind: RowKind | keyof typeof SHOWN_KINDS | undefined;
  /** What this row says of those below it, if it heads them. */
  heading: Implied | undefined;
  implied: Implied = {};

  constructor(
    readonly place: Place,
    readonly cells: string[],
    readonly dates: FileDates,
    readonly findings: Findings,
  ) {}

  has(field: Field): boolean {
    return field in this.place.layout.fields || field in this.implied;
  }

  cell(column: Column): string {
    const position = positionOf(this.place.layout, column);
    return (position >= 0 && this.cells[position]) || (typeof column === "string" && this.implied[column]) || "";
  }

  value<T>(column: Column, read: (cell: string) => T | undefined, otherwise: string): T | undefined {
    const cell = this.cell(column);
    return isBlank(cell) ? undefined : (read(cell) ?? this.refuse(column, `${quoted(cell)} ${otherwise}`));
  }

  ordinal(field: Field, max: number): number | undefined {
    return this.value(field, (cell) => readOrdinal(cell, max), `is not a number from 1 to ${max}.`);
  }

  /** A blank cell is no. Undefined where the sheet has no such column. */
  yesOrNo(field: Field): boolean | undefined {
    return this.has(field) ? (this.value(field, readYesNo, "is not yes or no.") ?? false) : undefined;
  }

  date(field: Field): string | undefined {
    if (isBlank(this.cell(field))) return undefined;
    const reading = this.dates.read(this.cell(field), field === "birthDate");
    return "date" in reading ? reading.date : this.refuse(field, `${quoted(this.cell(field))} ${reading.fault}`);
  }

  text(column: Column, maxLength: number, text = this.cell(column)): string | undefined {
    if (/^[-–—]*$/.test(text)) return undefined;
    if (!PRINTABLE.test(text)) return this.refuse(column, "this has control characters. Type it again.");
    return [...text].length > maxLength ? this.refuse(column, `this is longer than ${maxLength} characters.`) : text;
  }

  refuse(column: Column, message: string, ...answers: FaultAnswer[]): undefined {
    this.findings.refuse(this.place, column, message, ...answers);
  }
}
