import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Controls } from "../../invaders/rules/ruleset.ts";

const BUTTONS = ["left", "right", "fire"] as const;
type Button = (typeof BUTTONS)[number];

const KEYS: Record<string, Button> = { ArrowLeft: "left", ArrowRight: "right", Space: "fire" };

/** The keyboard and the touch buttons, as one set of controls. */
export class Joystick {
  /** Latest last, which is the one that counts when both directions are held. */
  private held: Button[] = [];
  /** A tap may come and go between two frames. */
  private tapped: Button[] = [];

  set(button: Button, isDown: boolean): void {
    this.held = [...this.held.filter((each) => each !== button), ...(isDown ? [button] : [])];
    if (isDown) this.tapped.push(button);
  }

  read(): Controls {
    const down = [...this.tapped.splice(0), ...this.held];
    return { move: down.findLast((button) => button !== "fire"), fire: down.includes("fire") || undefined };
  }

  /** Takes over the game's keys. Returns a function that gives them back. */
  listen(): () => void {
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      const button = KEYS[event.code];
      if (!button) return;
      event.preventDefault();
      if (!event.repeat) this.set(button, event.type === "keydown");
    };
    const letGo = (): void => {
      this.held = [];
    };
    addEventListener("keydown", onKey, listening);
    addEventListener("keyup", onKey, listening);
    addEventListener("blur", letGo, listening);
    return () => {
      listening.abort();
      letGo();
    };
  }
}

const FACES: Record<Button, [face: string, label: string]> = {
  left: ["◀", "Left"],
  right: ["▶", "Right"],
  fire: ["Fire", "Fire"],
};

/** A thumb holds whichever button it is over, so it can slide from one to the next. */
export function TouchButtons({ joystick }: { joystick: Joystick }): VNode {
  const [thumbs, setThumbs] = useState<ReadonlyMap<number, Button | undefined>>(new Map());
  const latest = useRef(thumbs);
  function follow({ type, pointerId, clientX, clientY }: PointerEvent): void {
    const before = latest.current;
    if (type !== "pointerdown" && !before.has(pointerId)) return;
    const after = new Map(before);
    const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLButtonElement>(".touch button");
    if (type === "pointerdown" || type === "pointermove") after.set(pointerId, under?.value as Button | undefined);
    else after.delete(pointerId);
    for (const button of BUTTONS) {
      const isDown = [...after.values()].includes(button);
      if (isDown !== [...before.values()].includes(button)) joystick.set(button, isDown);
    }
    latest.current = after;
    setThumbs(after);
  }
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);
  return (
    <div class="touch">
      {BUTTONS.map((button) => (
        <button
          key={button}
          type="button"
          value={button}
          class={[...thumbs.values()].includes(button) ? "held" : undefined}
          aria-label={FACES[button][1]}
          onContextMenu={(event) => event.preventDefault()}
          onPointerDown={follow}
        >
          {FACES[button][0]}
        </button>
      ))}
    </div>
  );
}
