import type { VNode } from "preact";
import { capitalised } from "../ui/words.ts";

export function Downloads({
  leagueId,
  report,
  week,
}: {
  leagueId: string;
  report: "awards" | "averages" | "standings";
  week?: number;
}): VNode {
  const link = (format: string, label: string): VNode => (
    <a
      download
      href={`/v1/leagues/${leagueId}/exports/${report}?format=${format}${week ? `&week=${week}` : ""}`}
      aria-label={`Download ${report} as ${label}`}
    >
      {label}
    </a>
  );
  return (
    <span class="downloads">
      {capitalised(report)}: {link("csv", "CSV")} · {link("xlsx", "Excel")}
    </span>
  );
}
