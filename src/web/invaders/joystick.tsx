import type { VNode } from "preact";
import type { Controls } from "../../invaders/rules/ruleset.ts";

type Button = "left" | "right" | "fire";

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

export const TouchButtons = ({ joystick }: { joystick: Joystick }): VNode => (
  <div class="touch">
    {(Object.keys(FACES) as Button[]).map((button) => (
      <button
        key={button}
        type="button"
        aria-label={FACES[button][1]}
        onContextMenu={(event) => event.preventDefault()}
        onPointerDown={() => joystick.set(button, true)}
        onPointerUp={() => joystick.set(button, false)}
        onPointerLeave={() => joystick.set(button, false)}
      >
        {FACES[button][0]}
      </button>
    ))}
  </div>
);
