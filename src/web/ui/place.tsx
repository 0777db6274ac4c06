// What is chosen on a page is kept in its address, so that a reload, Back and a shared link all show the same.
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { stored } from "./storage.ts";

type Place = Record<string, string | undefined>;

export function usePlace(): [place: Place, go: (changes: Place, replace?: boolean) => void] {
  const { path, query, route } = useLocation();
  function go(changes: Place, replace?: boolean): void {
    const search = new URLSearchParams(
      Object.entries({ ...query, ...changes }).filter(([, value]) => value) as string[][],
    );
    route(path + String(search).replace(/^./, "?$&"), replace);
  }
  return [query, go];
}

/** The option that the address names, or else the first. */
export const chosenOf = <T extends object>(options: T, name: string | undefined): keyof T =>
  (name && Object.hasOwn(options, name) ? name : Object.keys(options)[0]) as keyof T;

/** Cursors lead only forward, so this tab notes the one that came before each. */
const cursorBefore = (cursor: string) => stored(`before ${location.pathname} ${cursor}`, "", sessionStorage);

/** For a list whose cursor is the address's `page`. */
export function Pager({ nextCursor }: { nextCursor: string | null }): VNode {
  const [{ page }, go] = usePlace();
  function forward(cursor: string): void {
    cursorBefore(cursor).set(page ?? null);
    go({ page: cursor });
  }
  return (
    <p class="row">
      {page && (
        <button type="button" onClick={() => go({ page: cursorBefore(page).get() })}>
          Previous
        </button>
      )}
      {nextCursor && (
        <button type="button" onClick={() => forward(nextCursor)}>
          Next
        </button>
      )}
    </p>
  );
}

export function FirstPage(): VNode {
  const [, go] = usePlace();
  return (
    <button type="button" onClick={() => go({ page: undefined }, true)}>
      Go to the first page
    </button>
  );
}
