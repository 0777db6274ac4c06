import type { VNode } from "preact";
import { longDate } from "../../ui/words.ts";

export interface ChartPoint {
  date: string;
  /** That night's average. */
  night: number;
  /** The season's, with that night counted. */
  season: number;
}

const PLOT = { left: 44, right: 628, top: 12, bottom: 212 };

export function AverageChart({ points }: { points: ChartPoint[] }): VNode {
  const values = points.flatMap(({ night, season }) => [night, season]);
  const low = Math.floor(Math.min(...values) / 20) * 20;
  const high = Math.floor(Math.max(...values) / 20) * 20 + 20;
  const x = (index: number): number =>
    PLOT.left + 8 + ((PLOT.right - PLOT.left - 16) * index) / Math.max(1, points.length - 1);
  const y = (value: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);
  const [first, last] = [points[0], points.at(-1)] as [ChartPoint, ChartPoint];
  return (
    <figure class="card chart">
      <svg viewBox="0 0 640 240" role="img" aria-label={`The average went from ${first.season} to ${last.season}`}>
        {Array.from({ length: (high - low) / 20 + 1 }, (_, step) => low + step * 20).map((value) => (
          <g key={value}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(value)} y2={y(value)} />
            <text x={PLOT.left - 6} y={y(value) + 4} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        <text x={PLOT.left} y="234">
          {longDate(first.date)}
        </text>
        <text x={PLOT.right} y="234" text-anchor="end">
          {longDate(last.date)}
        </text>
        {points.map(({ date, night }, index) => (
          <circle key={date} cx={x(index)} cy={y(night)} r="3.5" />
        ))}
        <polyline points={points.map(({ season }, index) => `${x(index)},${y(season)}`).join(" ")} />
      </svg>
      <figcaption class="hint">The line is the season's average, and each dot one night's.</figcaption>
    </figure>
  );
}
