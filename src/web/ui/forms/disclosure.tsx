import type { ComponentChildren, VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { isChanged } from "./draft.ts";
import { type Control, FormState } from "./fields.tsx";

/** What is rarely needed. It opens by itself to show a field that is at fault, or that a draft has filled in. */
export function Disclosure({
  title,
  open: startsOpen,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}): VNode {
  const element = useRef<HTMLDetailsElement>(null);
  const open = (): void => element.current?.setAttribute("open", "");
  useLayoutEffect(() => void (startsOpen && open()), []);
  useLayoutEffect(() => {
    if (element.current?.querySelector("[aria-invalid=true]")) open();
  }, [useContext(FormState).errors]);
  return (
    <details
      ref={element}
      class="disclosure"
      onInvalidCapture={open}
      onChange={({ target }) => isChanged(target as Control) && open()}
    >
      <summary>{title}</summary>
      {children}
    </details>
  );
}
