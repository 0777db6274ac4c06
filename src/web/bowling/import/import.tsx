import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FileDrop, Lines } from "../../ui/forms/fields.tsx";
import type { TabProps } from "../league.ts";
import { ImportHistory } from "./history.tsx";
import { Preview } from "./preview.tsx";

/** Only headings, since a row that was left in as an example would be imported. */
const templatesFor = ({ league }: TabProps): Record<string, string[]> => ({
  Roster: ["Name", "Team", "Entering average", "Member number", "Birth date", "Gender", "Phone", "Email", "Captain"],
  Scores: ["Name", "Team", "Date", ...Array.from({ length: league.gamesPerNight }, (_, game) => `Game ${game + 1}`)],
  Schedule: ["Week", "Date", "Lane", "Team 1", "Team 2"],
  Adjustments: ["Date", "Name", "Team", "Pins", "Games", "Points", "Reason"],
});

/** With a byte order mark, Excel saves the file as UTF-8 again. */
const asDownload = (headings: string[]): string =>
  `data:text/csv;charset=utf-8,${encodeURIComponent(`\ufeff${headings}\r\n`)}`;

function PasteBox({ onFile }: { onFile(file: File): void }): VNode {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    onFile(new File([String(new FormData(form).get("table"))], "Pasted table"));
  }
  return (
    <details class="disclosure">
      <summary>Or paste a table from a web page, a PDF or a spreadsheet</summary>
      <form onSubmit={submit}>
        <Lines label="The table, with its headings" name="table" />
        <p class="row">
          <button type="submit">Preview this table</button>
        </p>
      </form>
    </details>
  );
}

export function Import(data: TabProps): VNode {
  const [chosen, setChosen] = useState<File>();
  const [fileCount, setFileCount] = useState(0);
  function choose(file: File): void {
    setChosen(file);
    setFileCount(fileCount + 1);
  }
  return (
    <>
      <FileDrop
        label="Drop scores, a roster, a schedule or adjustments here (CSV or Excel), or choose a file"
        onFile={choose}
      />
      <PasteBox onFile={choose} />
      {chosen ? (
        <Preview key={fileCount} data={data} file={chosen} startOver={() => choose(chosen)} />
      ) : (
        <>
          <p>
            Your own sheet will do. You see what it would change first, and are asked about anything that is not clear.
          </p>
          <p class="row">
            Or download a template:
            {Object.entries(templatesFor(data)).map(([name, headings]) => (
              <a
                key={name}
                href={asDownload(headings)}
                download={`${name.toLowerCase()}.csv`}
                aria-label={`${name} template`}
              >
                {name}
              </a>
            ))}
          </p>
        </>
      )}
      <ImportHistory key={`after ${fileCount}`} data={data} onUndone={() => setChosen(undefined)} />
    </>
  );
}
