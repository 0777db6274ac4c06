import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { State } from "../../invaders/rules/play.ts";
import { draw } from "./draw.ts";
import { type Happening, happeningsBetween } from "./happenings.ts";
import { muted, sound } from "./sound.ts";

interface ScreenProps {
  /** Asked once for each frame. */
  stateAt(now: number): State;
  highScore: { name: string; score: number } | null;
  /** Beside the figures. */
  buttons?: ComponentChildren;
  /** Shown over the field. */
  children?: ComponentChildren;
}

export function Screen({ stateAt, highScore, buttons, children }: ScreenProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const source = useRef(stateAt);
  source.current = stateAt;
  const [figures, setFigures] = useState({ score: 0, level: 1, lives: 0 });
  const [isMuted, setMuted] = useState(muted.get());

  useEffect(() => {
    let before: State | undefined;
    let recent: Happening[] = [];
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      const state = source.current(now);
      const happenings = before ? happeningsBetween(before, state) : [];
      for (const { kind } of happenings) sound(kind);
      recent = [...recent, ...happenings].slice(-12);
      const { score, level, lives } = state;
      if (score !== before?.score || level !== before.level || lives !== before.lives)
        setFigures({ score, level, lives });
      before = state;
      if (!canvas.current) return;
      draw(canvas.current, state, recent);
      Object.assign(canvas.current.dataset, { tick: state.tick, cannon: state.player.x });
    });
    return () => cancelAnimationFrame(request);
  }, []);

  const hud = {
    Score: figures.score,
    Level: figures.level,
    Lives: figures.lives,
    [highScore ? `High · ${highScore.name}` : "High"]: highScore?.score ?? "–",
  };
  return (
    <div class="cabinet">
      <div class="hud">
        <dl>
          {Object.entries(hud).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {buttons}
        <button
          type="button"
          aria-pressed={isMuted}
          onClick={({ currentTarget }) => {
            muted.set(!isMuted);
            setMuted(!isMuted);
            // Otherwise the space bar, which fires, would press it again.
            currentTarget.blur();
          }}
        >
          Mute
        </button>
      </div>
      <div class="glass">
        <canvas ref={canvas} role="img" aria-label="The playing field" />
        {children && <div class="panel">{children}</div>}
      </div>
    </div>
  );
}
