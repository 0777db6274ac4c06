// A phone's clock may be minutes out, and a battle's clock has to read the same on every screen.
import { stored } from "../storage.ts";

/** The header counts whole seconds, so a device that is nearer than this knows better. */
const TOLERANCE_MS = 1500;

const offset = stored("clock offset", 0);

export function noteServerTime({ headers }: Response): void {
  const difference = Date.parse(headers.get("date") ?? "") + 500 - Date.now();
  if (Math.abs(difference - offset.get()) > TOLERANCE_MS)
    offset.set(Math.abs(difference) > TOLERANCE_MS ? difference : null);
}

export const serverTime = (): number => Date.now() + offset.get();
