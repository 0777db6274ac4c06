// Work that is not on the server yet, and the warnings before leaving it.
import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";

const WAIT_FOR_SAVES_MS = 3000;

const pending = new Set<{ isSaving: boolean }>();

let hasLeft = false;
addEventListener("pagehide", () => {
  hasLeft = true;
});
addEventListener("pageshow", () => {
  hasLeft = false;
});

/** The browser breaks off the requests of a page that is closed or reloaded. Those have not failed, and nobody sees them end. */
export const isPageGone = (): boolean => hasLeft;

export function useUnsaved(isUnsaved: boolean, isSaving = false): void {
  useLayoutEffect(() => {
    const work = { isSaving };
    if (isUnsaved || isSaving) pending.add(work);
    return () => void pending.delete(work);
  }, [isUnsaved, isSaving]);
}

/** Gives saves that are under way a moment, and asks if anything is unsaved after that. */
export async function mayLeave(): Promise<boolean> {
  const deadline = performance.now() + WAIT_FOR_SAVES_MS;
  while ([...pending].some(({ isSaving }) => isSaving) && performance.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, 50));
  return pending.size === 0 || confirm("Some of what you entered here is not saved. Leave anyway?");
}

/** The browser's Back can't be held up, so whatever is typed is also kept as a draft. */
export function useLeaveWarnings(): void {
  const { route } = useLocation();
  useLayoutEffect(() => {
    addEventListener("beforeunload", (event) => pending.size > 0 && event.preventDefault());
    const holdLink = async (event: MouseEvent): Promise<void> => {
      const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='/']:not([download], [target])");
      if (!link || pending.size === 0 || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey)
        return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (await mayLeave()) route(link.pathname + link.search);
    };
    addEventListener("click", holdLink, { capture: true });
  }, []);
}
