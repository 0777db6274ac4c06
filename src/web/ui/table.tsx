import type { ComponentChildren, VNode } from "preact";

/** A heading that starts with # is a column of numbers. */
export type Columns<T> = Record<string, (row: T) => ComponentChildren>;

export function Scroller({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export function Table<T>({
  caption,
  rows,
  columns,
  empty,
  highlight,
}: {
  caption: string;
  rows: T[];
  columns: Columns<T>;
  empty?: string;
  highlight?(row: T): boolean;
}): VNode | null {
  if (rows.length === 0) return empty ? <p class="empty">{empty}</p> : null;
  const classOf = (heading: string): string | undefined => (heading.startsWith("#") ? "number" : undefined);
  return (
    <Scroller label={caption}>
      <table>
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
            <tr key={(row as { id?: string }).id ?? index} class={highlight?.(row) ? "highlight" : undefined}>
              {Object.entries(columns).map(([heading, cell]) => (
                <td key={heading} class={classOf(heading)}>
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
