import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { bySide, isFinished, SIDES, type Side, scoresOf, summaryOf } from "../../../battleminton/rules/battle.ts";
import { isUnstarted } from "../../../battleminton/rules/clock.ts";
import { type BodyPart, SHUTTLECOCK_PARTS, type ShuttlecockPart } from "../../../battleminton/rules/events.ts";
import { REFUSALS } from "../../../battleminton/rules/refereeing.ts";
import { answerOf, api, at, problemIn } from "../../ui/server/api.ts";
import { useLoad } from "../../ui/server/loading.tsx";
import { stored } from "../../ui/storage.ts";
import { capitalised } from "../../ui/words.ts";
import { TimeLeft } from "../clock.tsx";
import { describeContact, describeResult, WAITS } from "../events.ts";
import { Figure } from "../figure.tsx";
import { worthOf } from "./forecast.ts";
import type { Refereeing } from "./refereeing.ts";

const lastPicked = stored<{ battleId?: string; scorer: Side }>("pad scorer", { scorer: "west" });

export const summaryIn = ({ battle, state }: Refereeing): string =>
  summaryOf(
    bySide((side) => battle[side].name),
    scoresOf(state),
  );

function Timekeeping({ state, act }: Refereeing): VNode | null {
  const { clock } = state;
  if (!clock) return null;
  const command = clock.runningSince ? "pause" : "start";
  return (
    <p class="row timekeeping">
      <TimeLeft state={state} />
      {!isFinished(state) && (
        <>
          <button type="button" onClick={() => act({ kind: "clock", command }, `${command} the clock`)}>
            {capitalised(command)}
          </button>
          <button
            type="button"
            disabled={isUnstarted(clock)}
            onClick={() =>
              confirm("Put the whole time back on the clock?") &&
              act({ kind: "clock", command: "reset" }, "reset the clock")
            }
          >
            Reset
          </button>
        </>
      )}
    </p>
  );
}

/** `next` is shown under the result. A battle that the pad has gone back to is scored even while it has no court. */
export function Controls({
  of,
  next,
  isGoneBackTo,
}: {
  of: Refereeing;
  next: ComponentChildren;
  isGoneBackTo?: boolean;
}): VNode {
  const { battle, state, act, last } = of;
  const [scorer, setScorer] = useState<Side>(() =>
    lastPicked.get().battleId === battle.id ? lastPicked.get().scorer : "west",
  );
  const [shuttlecockPart, setShuttlecockPart] = useState<ShuttlecockPart>("base");
  const worth = (bodyPart: BodyPart): number => worthOf(battle, { shuttlecockPart, bodyPart });

  function pick(side: Side): void {
    lastPicked.set({ battleId: battle.id, scorer: side });
    setScorer(side);
  }

  function tap(bodyPart: BodyPart): void {
    const contact = { scorer, shuttlecockPart, bodyPart };
    act({ kind: "contact", contact }, describeContact(battle, contact, worth(bodyPart)));
    setShuttlecockPart("base");
    navigator.vibrate?.(15);
  }

  return (
    <>
      <Timekeeping {...of} />
      <div class={`pad ${scorer}`}>
        <fieldset class="scorers" aria-label="Who scored">
          {SIDES.map((side) => (
            <button key={side} type="button" class={side} aria-pressed={side === scorer} onClick={() => pick(side)}>
              <span>{battle[side].name}</span>
              <b>{scoresOf(state)[side]}</b>
            </button>
          ))}
        </fieldset>
        {isFinished(state) || (battle.waitsFor && !isGoneBackTo) ? (
          <div class="card result">
            <h2>{battle.waitsFor && !isFinished(state) ? WAITS[battle.waitsFor] : describeResult(battle, state)}</h2>
            {next}
          </div>
        ) : (
          <>
            <Figure
              label={`Where ${battle[scorer].name} hit`}
              numberOn={worth}
              weightOf={(part) => Math.sign(worth(part))}
              onTap={tap}
            />
            <fieldset class="pair" aria-label="Part of the shuttlecock">
              {SHUTTLECOCK_PARTS.map((part) => (
                <button
                  key={part}
                  type="button"
                  aria-pressed={part === shuttlecockPart}
                  onClick={() => setShuttlecockPart(part)}
                >
                  {capitalised(part)}
                </button>
              ))}
            </fieldset>
          </>
        )}
        <button
          type="button"
          disabled={!last}
          value={last?.id}
          aria-label={last && `Undo ${last.words}`}
          onClick={last?.undo}
        >
          {last ? (
            <>
              Undo <span>{last.name}</span>
              {last.words.slice(last.name.length)}
            </>
          ) : (
            "Nothing to undo"
          )}
        </button>
      </div>
    </>
  );
}

function Reopen({ battle, reopen }: Refereeing): VNode | null {
  const { id, tournamentId, status, version } = battle;
  // Only the server knows whether a later battle has begun. If it can't be asked, Reopen is still offered.
  const { error } = useLoad(
    async () =>
      tournamentId &&
      reopen &&
      status === "finished" &&
      answerOf(api.POST("/v1/battles/{id}/reopen", at(id, { dryRun: true }))),
    [id, version],
  );
  if (problemIn(error)?.code === "bracket-moved-on")
    return <span class="hint">A later battle has begun, so this one can't be reopened.</span>;
  return reopen ? (
    <button type="button" onClick={reopen}>
      Reopen
    </button>
  ) : null;
}

export function Ending({ of, isGoneBackTo }: { of: Refereeing; isGoneBackTo?: boolean }): VNode | false {
  const { battle, state, allows, act } = of;
  if (isFinished(state)) return <Reopen {...of} />;

  function finish(): void {
    if (!allows({ kind: "finish" })) alert(REFUSALS.level);
    else if (confirm(`Finish the battle ${summaryIn(of)}?`)) act({ kind: "finish" }, "finish");
  }
  const forfeits = { ...bySide((side) => `${battle[side].name} forfeits`), both: "Neither came" };
  return (
    battle.waitsFor !== "result" && (
      <>
        {(!battle.waitsFor || isGoneBackTo) && (
          <button type="button" onClick={finish}>
            Finish
          </button>
        )}
        {[...SIDES, ...(of.last || Number(battle.set?.number) > 1 ? [] : (["both"] as const))].map((by) => (
          <button
            key={by}
            type="button"
            onClick={() => confirm(`${forfeits[by]}?`) && act({ kind: "forfeit", by }, forfeits[by])}
          >
            {forfeits[by]}
          </button>
        ))}
      </>
    )
  );
}
