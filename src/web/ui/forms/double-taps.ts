// The first tap of a double tap often puts another control under the finger. This ignores the second tap in that case.

const WITHIN_MS = 500;
const WITHIN_PIXELS = 40;

/** Changes when a control is removed, moves, or comes to do something else. */
function lookOf(control: Element): string {
  const { x, y } = control.getBoundingClientRect();
  return [control.isConnected, Math.round(x), Math.round(y), control.textContent, control.getAttribute("value")].join();
}

export function ignoreStraySecondTaps(): void {
  let first: { tap: MouseEvent; control: Element; look: string } | undefined;
  const isStray = ({ timeStamp, clientX, clientY }: MouseEvent): boolean =>
    first !== undefined &&
    timeStamp - first.tap.timeStamp < WITHIN_MS &&
    Math.hypot(clientX - first.tap.clientX, clientY - first.tap.clientY) < WITHIN_PIXELS &&
    lookOf(first.control) !== first.look;

  const onClick = (tap: MouseEvent): void => {
    // A click made with the keyboard has no count.
    if (tap.detail === 0) return;
    if (isStray(tap)) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
      return;
    }
    const control = (tap.target as Element).closest("button, a, [role=button]");
    first = control ? { tap, control, look: lookOf(control) } : undefined;
  };
  const forget = (): void => {
    first = undefined;
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("input", forget, { capture: true });
}
