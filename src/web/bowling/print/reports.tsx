// All that a league prints and downloads.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Paths } from "../../../client/index.ts";
import { Choice } from "../../ui/forms/fields.tsx";
import type { FormValues } from "../../ui/forms/form.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { Card } from "../../ui/page.tsx";
import { saveAs } from "../../ui/save-as.ts";
import { answerOf, deviceClient } from "../../ui/server/api.ts";
import type { TabProps } from "../league.ts";
import { partCount, partName, weekName } from "../weeks.tsx";

const EXPORT = "/v1/leagues/{id}/exports/{report}";

type Report = Paths[typeof EXPORT]["get"]["parameters"]["path"]["report"];

const DOWNLOADS: Record<Report, string> = {
  standings: "Standings",
  averages: "Averages",
  scores: "Every score",
  roster: "Roster",
  schedule: "Schedule",
  awards: "Awards",
  adjustments: "Adjustments",
  "final-averages": "Final averages",
};

const PRINTS = [
  {
    path: "sheet",
    name: "Weekly sheet",
    use: "To pin up after each night: standings, results, highs and next week's lanes.",
  },
  { path: "recaps", name: "Recap sheets", use: "One for each pair of lanes, to fill in on the night." },
  { path: "schedule", name: "Schedule", use: "The whole season on one page." },
  { path: "prizes", name: "Prize lists", use: "Who leads each list, and who is not eligible." },
  { path: "certificates", name: "Certificates", use: "For the awards that are still to hand out." },
  { path: "final-averages", name: "Final averages", use: "For your association, at the season's end." },
];

const PATIENCE_MS = 120_000;

function DownloadForm(data: TabProps): VNode {
  const [report, setReport] = useState<Report>("standings");
  const parts =
    report === "standings" && partCount(data) > 1 ? [...new Set(data.nights.map(({ part }) => part)), 0] : [];
  // A link could not send the key, without which a file has no private details.
  async function download(form: FormValues): Promise<void> {
    const format = form.pressed.includes("Excel") ? "xlsx" : "csv";
    const params = {
      path: { id: data.league.id, report },
      query: { format, week: form.number("week"), part: form.number("part") },
    } as const;
    saveAs(
      `${report}.${format}`,
      await answerOf(deviceClient(PATIENCE_MS, 2).GET(EXPORT, { params, parseAs: "blob" })),
    );
  }
  return (
    <Form submit={["Download for Excel", "Download as CSV"]} noDraft onSubmit={download}>
      <Choice label="Report" name="report" options={DOWNLOADS} onChoose={(chosen) => setReport(chosen as Report)} />
      {(report === "standings" || report === "averages") && (
        <Choice
          label="As of"
          name="week"
          options={[
            ["", "Latest"],
            ...data.nights.filter(({ isBowled }) => isBowled).map((night) => [String(night.week), weekName(night)]),
          ]}
        />
      )}
      {parts.length > 0 && (
        <Choice
          label="Part"
          name="part"
          options={[["", "The one being bowled"], ...parts.map((part) => [String(part), partName(data, part)])]}
        />
      )}
    </Form>
  );
}

export const Reports = (data: TabProps): VNode => (
  <div class="columns wide">
    <Card title="To print">
      <ul class="prints">
        {PRINTS.map(({ path, name, use }) => (
          <li key={path}>
            <a href={`/leagues/${data.league.id}/${path}`}>{name}</a>
            <span class="hint">{use}</span>
          </li>
        ))}
      </ul>
    </Card>
    <Card title="To open in a spreadsheet">
      <DownloadForm {...data} />
    </Card>
  </div>
);
