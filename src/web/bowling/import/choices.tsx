// What the secretary has said of a file.
import type { VNode } from "preact";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import type { Answer } from "../../ui/forms/file-faults.tsx";

/** The import's query parameters, each with its values. */
export type ImportChoices = Record<string, string[]>;

export interface Choosing {
  choices: ImportChoices;
  /** A new value replaces any value about the same row, column or sheet. An empty list clears the parameter. */
  choose(answer: Pick<Answer, "parameter" | "values">): void;
}

const afterColon = (value: string): string => value.slice(value.indexOf(":") + 1);

/** For the parameters that can be repeated, what a value is about. */
const SUBJECTS: Record<string, (value: string) => string> = {
  column: afterColon,
  row: afterColon,
  answer: (value) => value.replace(/:\w+/, ""),
  headerRow: (value) => value.replace(/^\d+/, ""),
  useSheet: String,
  skipSheet: String,
};
const OPPOSITES: Record<string, string> = { useSheet: "skipSheet", skipSheet: "useSheet" };

export function withAnswer(
  choices: ImportChoices,
  { parameter, values }: Pick<Answer, "parameter" | "values">,
): ImportChoices {
  const subjectOf = SUBJECTS[parameter] ?? (() => "");
  const others = (name: string): string[] =>
    (choices[name] ?? []).filter(
      (old) => values.length > 0 && !values.some((value) => subjectOf(value) === subjectOf(old)),
    );
  const opposite = OPPOSITES[parameter];
  return {
    ...choices,
    ...(opposite && { [opposite]: others(opposite) }),
    [parameter]: [...others(parameter), ...values],
  };
}

/** The field or the kind that has been chosen for a column or a row. */
export const chosenFor = (choices: ImportChoices, parameter: "column" | "row", subject: string): string | undefined =>
  choices[parameter]?.find((value) => afterColon(value) === subject)?.split(":")[0];

const HABITS = {
  dateOrder: ["Dates such as 03/04 are", { mdy: "Month first", dmy: "Day first" }],
  charset: [
    "CSV saved as",
    { "utf-8": "UTF-8", "windows-1252": "Excel's plain CSV (windows-1252)", macintosh: "Mac Roman" },
  ],
  blindScores: [
    "Where a mark such as a150 differs from the rules",
    { file: "The file is right", rules: "The rules are right" },
  ],
  unmarkedBlinds: ["A game left out of its total is", { true: "A blind score", false: "A mistake" }],
  runningGames: ["Game numbers", { true: "Run on all season", false: "Start again each night" }],
} as const;

/** An import asks for these when it needs them. Here they can be changed, as when the league remembers a wrong one. */
export function MoreChoices({ choices, choose }: Choosing): VNode {
  const set = (parameter: string, value: string): void => choose({ parameter, values: value ? [value] : [] });
  const typed = (parameter: string, label: string, input: { type: "date" } | { type: "text" }): VNode => (
    <Field
      label={label}
      {...input}
      initial={choices[parameter]?.[0]}
      onChange={({ currentTarget }) => set(parameter, currentTarget.value.trim())}
    />
  );
  return (
    <details class="disclosure">
      <summary>More options</summary>
      <div class="fields">
        {typed("contestDate", "Date of rows without one", { type: "date" })}
        {typed("bowlerName", "Bowler of rows without one", { type: "text" })}
        {Object.entries(HABITS).map(([parameter, [label, options]]) => (
          <Choice
            key={parameter}
            label={label}
            value={choices[parameter]?.[0] ?? ""}
            onChoose={(value) => set(parameter, value)}
            options={{ "": "As before, or ask me", ...options }}
          />
        ))}
      </div>
    </details>
  );
}
