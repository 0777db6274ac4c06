import type { Fault } from "../../../../platform/problem.ts";
import { type DateOrder, type Readings, readDate } from "../../../../platform/sheets/dates.ts";
import { answer, refuseFile } from "../../../../platform/sheets/sheet.ts";
import { DATE_ORDER_NEEDED } from "../../../problems.ts";
import type { Field } from "../../../rules/sheets/headings.ts";
import { faultAt, type Place } from "../findings.ts";

const ORDER_NAMES = { mdy: "month first", dmy: "day first" };
const ORDER_ANSWERS = [answer("Month first", "dateOrder", "mdy"), answer("Day first", "dateOrder", "dmy")];

/** Collects a file's dates, and settles from all of them whether the day or the month comes first. */
export class FileDates {
  private readonly readings = new Map<string, Readings>();
  private readonly proof: Partial<Record<DateOrder, string>> = {};
  private doubt: Fault | undefined;
  private order: DateOrder = "mdy";

  constructor(
    readonly today: string,
    private readonly datesFrom1904: boolean,
  ) {}

  /** Nobody is born next year, but they may pre-bowl for it. */
  private readingsOf(cell: string, isBirthDate: boolean): Readings {
    const key = `${isBirthDate} ${cell}`;
    const latestYear = Number(this.today.slice(0, 4)) + (isBirthDate ? 0 : 10);
    const readings = this.readings.get(key) ?? readDate(cell, latestYear, this.datesFrom1904);
    this.readings.set(key, readings);
    return readings;
  }

  consider(cell: string, place: Place, field: Field): void {
    const { mdy, dmy } = this.readingsOf(cell, field === "birthDate");
    if (mdy === dmy) return;
    const doubt = `${cell} could be ${mdy} or ${dmy}, and no date in the file settles it.`;
    if (mdy && dmy) this.doubt ??= faultAt(place, field, doubt, ORDER_ANSWERS);
    else this.proof[mdy ? "mdy" : "dmy"] ??= `${cell} in row ${place.row}`;
  }

  /** Call once every date has been considered. Returns the order that was used, if any date depends on one. */
  settle(given: DateOrder | undefined, remembered: DateOrder | undefined): DateOrder | null {
    const [proven] = Object.keys(this.proof) as DateOrder[];
    if (!given && !proven && !remembered && this.doubt) refuseFile([this.doubt], DATE_ORDER_NEEDED);
    this.order = given ?? proven ?? remembered ?? this.order;
    return proven || this.doubt ? this.order : null;
  }

  /** The date, or else what is wrong with the cell. */
  read(cell: string, isBirthDate: boolean): { date: string } | { fault: string } {
    const readings = this.readingsOf(cell, isBirthDate);
    const date = readings[this.order];
    if (date) return { date };
    if (!readings.mdy && !readings.dmy) return { fault: "is not a date. Write it like 2026-09-08." };
    const proof = this.proof[this.order];
    const remedy = proof
      ? `, as ${proof} must be. Write all dates the same way.`
      : ". Correct it, or change the date order.";
    return { fault: `is not a date when read ${ORDER_NAMES[this.order]}${remedy}` };
  }
}
