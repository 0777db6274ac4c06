import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { problemIn } from "../../ui/server/api.ts";
import { ErrorNotice } from "../../ui/server/loading.tsx";
import { capitalised } from "../../ui/words.ts";

/** A refusal, with all that is in the way where its own words name only the first few. */
export function Clashes({ error }: { error: unknown }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [error]);
  const { detail = "", errors = [] } = problemIn(error) ?? {};
  return (
    <div ref={element}>
      <ErrorNotice error={error} />
      {errors.some(({ message }) => !detail.includes(message)) && (
        <Disclosure title="What is in the way">
          <ul>
            {errors.map(({ message }, index) => (
              <li key={index}>{capitalised(message)}.</li>
            ))}
          </ul>
        </Disclosure>
      )}
    </div>
  );
}
