import type { VNode } from "preact";
import { Copy } from "./copy.tsx";

/** Code to paste elsewhere. */
export const Snippet = ({ title, text }: { title: string; text: string }): VNode => (
  <section aria-label={title}>
    <p class="row">
      {title} <Copy key={text} text={text} />
    </p>
    <pre>
      <code>{text}</code>
    </pre>
  </section>
);
