import type { VNode } from "preact";
import { BODY_PARTS, type BodyPart } from "../../battleminton/rules/events.ts";

type Shape = [x: number, y: number, width: number, height: number, radius: number];

/** Stout on purpose: on a phone, every part is at least a thumb wide. */
const SHAPES: Record<BodyPart, Shape[]> = {
  head: [[122, 2, 76, 76, 38]],
  torso: [[104, 82, 112, 122, 20]],
  arms: [
    [44, 84, 55, 98, 26],
    [221, 84, 55, 98, 26],
  ],
  hands: [
    [40, 186, 58, 56, 28],
    [222, 186, 58, 56, 28],
  ],
  legs: [
    [104, 208, 54, 96, 16],
    [162, 208, 54, 96, 16],
  ],
  feet: [
    [78, 308, 80, 50, 22],
    [162, 308, 80, 50, 22],
  ],
};

interface FigureProps {
  label: string;
  numberOn(part: BodyPart): number;
  /** From 0 to 1: how strongly the part is coloured. */
  weightOf(part: BodyPart): number;
  onTap?(part: BodyPart): void;
}

export function Figure({ label, numberOn, weightOf, onTap }: FigureProps): VNode {
  const asButton = (part: BodyPart) =>
    onTap && {
      role: "button" as const,
      tabindex: 0,
      onClick: () => onTap(part),
      onKeyDown: (event: KeyboardEvent) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        onTap(part);
      },
    };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset
    <svg class="figure" viewBox="30 0 260 360" role="group" aria-label={label}>
      {BODY_PARTS.flatMap((part) =>
        SHAPES[part].map(([x, y, width, height, radius]) => (
          <g key={`${part} ${x}`} class={weightOf(part) > 0.99 ? "full" : undefined} {...asButton(part)}>
            <rect
              x={x}
              y={y}
              width={width}
              height={height}
              rx={radius}
              fill-opacity={weightOf(part) > 0.99 ? 1 : weightOf(part) / 2}
            />
            <text x={x + width / 2} y={y + height / 2 + 3} class="count">
              {numberOn(part)}
            </text>
            <text x={x + width / 2} y={y + height / 2 + 17}>
              {part}
            </text>
          </g>
        )),
      )}
    </svg>
  );
}
