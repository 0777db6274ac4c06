// What stands in an import's way: faults to put right in the file, and questions that an answer settles.
import { createHash } from "node:crypto";
import type { Fault, FaultAnswer } from "../../../platform/problem.ts";
import { answer } from "../../../platform/sheets/sheet.ts";
import type { ColumnField, Field } from "../../rules/sheets/headings.ts";
import { ROW_KINDS, type RowKind } from "../../rules/sheets/row-kinds.ts";
import { type Choices, chosenOn } from "./choices.ts";
import type { Layout } from "./columns/columns.ts";
import { labelOf } from "./columns/header.ts";

/**
 * The questions that `answer=<question>:<answer>` settles, each with its answers in words. The league remembers an
 * answer for the case that it was given for, but never `replace`, which next time might overwrite something newer.
 */
export const QUESTIONS = {
  zeros: { notBowled: "0 marks a game that was not bowled", bowled: "0 is the score" },
  sparePositions: { none: "Give such bowlers no fixed position" },
  otherName: { same: "It is the same bowler" },
  newNumber: { replace: "It is the same bowler, with a new number", separate: "It is another bowler" },
  likeBowler: { same: "It is the same bowler", separate: "It is another bowler" },
  likeTeam: { same: "It is the same team", separate: "It is another team" },
  blankCells: { asAbove: "A blank is the same as the cell above", blank: "They are meant to be blank" },
  handicapTitle: { scratch: "The games have no handicap in them" },
  otherNight: { replace: "The file corrects that night's scores" },
  namesakes: { separate: "They are two people" },
  substitutes: { yes: "They bowled as substitutes" },
  noMatch: { averages: "Import the scores for averages and awards" },
  enteringAverages: { keep: "Keep the league's averages", replace: "Use the file's averages" },
  corrections: { keep: "Keep what the league has", replace: "Use what the file has" },
  weekNumbers: { byDate: "Number the weeks by their dates" },
  recount: { replace: "Change the standings" },
  undatedTotals: { add: "The totals do not include these scores" },
  overlappingTotals: { skip: "Go by the league's scores, and import the rest" },
} as const;

export type Question = keyof typeof QUESTIONS;

/** One file may need different answers to these questions, so each offered answer names its row. */
const CASE_BY_CASE: Question[] = ["newNumber", "likeBowler", "likeTeam", "blankCells"];

export const ANSWERS = Object.entries(QUESTIONS).flatMap(([question, answers]) =>
  Object.keys(answers).map((each) => `${question}:${each}`),
);

export interface Place {
  /** Set only if the file has several sheets. */
  sheet: string | undefined;
  row: number;
  layout: Layout;
  cells?: string[];
}

/** A column, by its field or its position. Undefined where the sheet has no such column. */
export type Column = Field | number | undefined;

export const positionOf = (layout: Layout, column: Column): number =>
  (typeof column === "string" ? layout.fields[column] : column) ?? -1;

export function faultAt({ sheet, row, layout }: Place, column: Column, message: string, answers: FaultAnswer[]): Fault {
  const position = positionOf(layout, column);
  return {
    ...(sheet && { sheet }),
    ...(row > 0 && { row }),
    ...(position >= 0 && { column: labelOf(layout.header, position) }),
    message,
    ...(answers.length > 0 && { answers }),
  };
}

export const columnAnswer = (label: string, { layout }: Place, field: ColumnField, ...columns: Column[]): FaultAnswer =>
  answer(label, "column", ...columns.map((column) => `${field}:${labelOf(layout.header, positionOf(layout, column))}`));

const rowAndSheet = ({ sheet, row }: Place): string => `${row}${sheet ? `:${sheet}` : ""}`;

export const rowAnswer = (place: Place, kind: RowKind): FaultAnswer =>
  answer(ROW_KINDS[kind], "row", `${kind}:${rowAndSheet(place)}`);

/** A subject may contain a name, which must not stay stored after its bowler is deleted. */
const memoryKey = (subject: string): string => createHash("sha256").update(subject).digest("base64url").slice(0, 16);

export type Findings = ReturnType<typeof newFindings>;

/** `remembered` is what earlier imports have `learnt`. */
export function newFindings(given: Choices["answers"], remembered: Record<string, string>) {
  const faults: Fault[] = [];
  const answered: Fault[] = [];
  const learnt = new Map<string, string>();
  const recall = (subject: string): string | undefined => remembered[memoryKey(subject)];
  const learn = (subject: string, said: string): void => void learnt.set(memoryKey(subject), said);
  const refuse = (place: Place, column: Column, message: string, ...answers: FaultAnswer[]): undefined =>
    void faults.push(faultAt(place, column, message, answers));

  /** The answer that was given or is remembered for this subject. Without one, the import stops and asks. */
  function ask<Q extends Question>(
    [question, ...subject]: [Q, ...unknown[]],
    place: Place,
    column: Column,
    message: string,
    ...otherAnswers: FaultAnswer[]
  ): keyof (typeof QUESTIONS)[Q] | undefined {
    const labels: Record<string, string> = QUESTIONS[question];
    const where = CASE_BY_CASE.includes(question) ? `:${rowAndSheet(place)}` : "";
    const answers = Object.entries(labels).map(([each, label]) =>
      answer(label, "answer", `${question}:${each}${where}`),
    );
    const key = JSON.stringify([question, subject]);
    const own = chosenOn(given, place.sheet).filter((each) => each.question === question);
    const said =
      (own.findLast(({ row }) => row === place.row) ?? own.findLast(({ row }) => !row))?.answer ?? recall(key);
    if (!said) return refuse(place, column, message, ...answers, ...otherAnswers);
    if (said !== "replace") learn(key, said);
    answered.push(faultAt(place, column, `${message} The answer: ${labels[said]}.`, answers));
    return said as keyof (typeof QUESTIONS)[Q];
  }

  return { faults, answered, learnt, recall, learn, refuse, ask };
}
