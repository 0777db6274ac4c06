import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { focusField } from "../../ui/forms/fields.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { answerOf, api, at } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { describeResult } from "../events.ts";
import { ResultForm } from "../result-form.tsx";
import { pairingIn } from "./following.ts";

/** For a referee: enter a match's result here, or go on to its pad. In a match of several sets, it stays for the next. */
export function MatchDialog({
  match,
  bestOf,
  onClose,
}: {
  match: Schemas["Match"];
  bestOf: number;
  onClose(): void;
}): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  const id = match.battleId ?? "";
  const loading = useLoad(() => answerOf(api.GET("/v1/battles/{id}", at(id))), [id]);
  useEffect(() => void (loading.data && focusField("westScore")), [loading.data?.id]);
  const close = (): void => element.current?.close();
  const title = `Match ${match.shownNumber}: ${pairingIn(match)}`;
  return (
    <dialog ref={element} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      <div>
        <Loaded from={loading}>
          {(battle) => (
            <>
              <p>
                {battle.set && `Set ${battle.set.number}. `}
                {battle.status === "finished"
                  ? `${describeResult(battle)}: ${battle.summary}. To correct that, enter the right score.`
                  : "Enter the points that each scored."}
              </p>
              <ResultForm battle={battle} onEntered={bestOf === 1 ? close : undefined} />
            </>
          )}
        </Loaded>
      </div>
      <p class="row">
        <a class="button" href={`/battles/${id}/pad`}>
          Referee pad
        </a>
        <a class="button" href={`/battles/${id}/log`}>
          Log and corrections
        </a>
        <button type="button" onClick={close}>
          Close
        </button>
      </p>
    </dialog>
  );
}
