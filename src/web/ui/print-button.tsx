import type { VNode } from "preact";

export const PrintButton = (): VNode => (
  <button type="button" onClick={() => print()}>
    Print
  </button>
);
