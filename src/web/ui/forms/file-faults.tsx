// Why a file was refused: questions with a button for each answer, and faults to put right in the file.
import type { VNode } from "preact";
import type { Schemas } from "../server/api.ts";
import { Table } from "../table.tsx";
import { capitalised } from "../words.ts";
import { Field } from "./fields.tsx";

type Fault = Schemas["Fault"];
export type Answer = Schemas["FaultAnswer"];

const MOST_CASES_SHOWN = 50;
/** For the answers that are typed in the question. Any other is given in the preview of the sheet. */
const TYPED_IN: Record<string, string> = { contestDate: "date", bowlerName: "name" };

function inWords({ sheet, row, column, message }: Fault): string {
  const place = [sheet, row && `row ${row}`, column && `“${column}”`].filter(Boolean).join(", ");
  return capitalised(place ? `${place}: ${message}` : message);
}

function AnswerControl({ answer, onAnswer }: { answer: Answer; onAnswer(answer: Answer): void }): VNode {
  const noun = TYPED_IN[answer.parameter];
  if (!answer.fillIn)
    return (
      <button type="button" onClick={() => onAnswer(answer)}>
        {answer.label}
      </button>
    );
  if (!noun) return <span>{answer.label}, below.</span>;
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onAnswer({ ...answer, values: [String(new FormData(event.currentTarget as HTMLFormElement).get("value")).trim()] });
  }
  return (
    <form class="row" onSubmit={submit}>
      <Field label={answer.label} name="value" {...(noun === "date" ? { type: "date" } : { type: "text" })} required />
      <button type="submit">Use this {noun}</button>
    </form>
  );
}

/** Faults that have the same answers are shown as one question. */
export function Questions({
  faults,
  isOpen,
  onAnswer,
}: {
  faults: Fault[];
  isOpen: boolean;
  onAnswer(answer: Answer): void;
}): VNode {
  const questions = new Map<string, Fault[]>();
  for (const fault of faults.filter(({ answers }) => answers))
    questions.set(JSON.stringify(fault.answers), [...(questions.get(JSON.stringify(fault.answers)) ?? []), fault]);
  return (
    <>
      {Array.from(questions, ([key, cases]) => (
        <div key={key} class={isOpen ? "notice warn question" : "notice question"} role={isOpen ? "alert" : undefined}>
          <ul>
            {cases.slice(0, MOST_CASES_SHOWN).map((fault, index) => (
              <li key={index}>{inWords(fault)}</li>
            ))}
            {cases.length > MOST_CASES_SHOWN && <li>And {cases.length - MOST_CASES_SHOWN} more like these.</li>}
          </ul>
          <div class="row">
            {cases[0]?.answers?.map((answer) => (
              <AnswerControl key={answer.label} answer={answer} onAnswer={onAnswer} />
            ))}
          </div>
        </div>
      ))}
    </>
  );
}

export function FileFaults({ faults, onAnswer }: { faults: Fault[]; onAnswer(answer: Answer): void }): VNode {
  const plain = faults.filter(({ answers }) => !answers);
  const [only] = plain.length === 1 ? plain : [];
  return (
    <>
      <Questions faults={faults} isOpen onAnswer={onAnswer} />
      {only ? (
        <p class="notice bad" role="alert">
          {inWords(only)} Nothing was imported.
        </p>
      ) : (
        <Table
          caption="To put right in the file"
          rows={plain}
          columns={{
            Row: ({ sheet, row }) => [sheet, row].filter(Boolean).join(", ") || null,
            Column: (fault) => fault.column,
            "What is wrong": (fault) => capitalised(fault.message),
          }}
        />
      )}
    </>
  );
}

/** Undefined for an error of another kind. */
export const faultsInFile = (problem: Schemas["Problem"] | undefined): Fault[] | undefined =>
  problem?.code === "invalid-file" || problem?.code === "date-order-needed" ? problem.errors : undefined;
