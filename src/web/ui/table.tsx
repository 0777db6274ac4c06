import type { ComponentChildren, VNode } from "preact";

/** A heading that starts with # is a column of numbers. */
export type Columns<T> = Record<string, (row: T) => ComponentChildren>;

/** In characters, of a box to type a number in. */
const BOX_LENGTH = 8;

/** About how many rem a column needs. Text can wrap, but a number and the words of its heading can't. */
function widthOf(heading: string, cells: ComponentChildren[]): number {
  if (!heading.startsWith("#")) return heading === "Actions" ? 16 : 7;
  const longest = (texts: unknown[]): number =>
    texts.reduce<number>(
      (most, text) =>
        Math.max(
          most,
          (text as VNode | null)?.type === "input" ? BOX_LENGTH : typeof text === "object" ? 0 : String(text).length,
        ),
      0,
    );
  return 0.9 + Math.max(0.6 * longest(cells), 0.5 * longest(heading.slice(1).split(" ")));
}

/** Where there is less room than the `width` in rem, its table's rows are stacked. */
export function Scroller({
  label,
  width,
  children,
}: {
  label: string;
  width?: number;
  children: ComponentChildren;
}): VNode {
  return (
    <section
      class={width ? "scroller stacking" : "scroller"}
      style={{ "--width": width }}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
      tabIndex={0}
    >
      {children}
    </section>
  );
}

const classes = (...names: (string | false | undefined)[]): string | undefined =>
  names.filter(Boolean).join(" ") || undefined;

export function Table<T>({
  caption,
  rows,
  columns,
  empty,
  highlight,
  onPhone,
  startsGroup,
}: {
  caption: string;
  rows: T[];
  columns: Columns<T>;
  empty?: string;
  highlight?(row: T): boolean;
  /** With these headings, a phone shows only their columns. Without, it stacks the rows where they would not fit. */
  onPhone?: string[];
  /** Rows that belong together, such as two opponents, have a line only above the first. */
  startsGroup?(row: T, index: number): boolean;
}): VNode | null {
  if (rows.length === 0) return empty ? <p class="empty">{empty}</p> : null;
  const classOf = (heading: string): string | undefined =>
    classes(heading.startsWith("#") && "number", onPhone && !onPhone.includes(heading) && "not-on-phone");
  const width = Object.entries(columns).reduce((sum, [heading, cell]) => sum + widthOf(heading, rows.map(cell)), 0);
  return (
    <Scroller label={caption} width={onPhone ? undefined : width}>
      <table class={onPhone && "compact"}>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {Object.keys(columns).map((heading) => (
              <th key={heading} scope="col" class={classOf(heading)}>
                {heading.replace("#", "")}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr
              key={(row as { id?: string }).id ?? index}
              class={classes(highlight?.(row) && "highlight", startsGroup?.(row, index) === false && "continued")}
            >
              {Object.entries(columns).map(([heading, cell]) => (
                <td key={heading} class={classOf(heading)} data-heading={heading.replace("#", "")}>
                  {cell(row) ?? "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
