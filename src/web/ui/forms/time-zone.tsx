import type { VNode } from "preact";
import { Field } from "./fields.tsx";

export const ownTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

export const TimeZoneField = ({ initial, required }: { initial: string | null; required?: boolean }): VNode => (
  <>
    <Field label="Time zone" name="timeZone" list="time-zones" initial={initial} required={required} />
    <datalist id="time-zones">
      {Intl.supportedValuesOf("timeZone").map((zone) => (
        <option key={zone} value={zone} />
      ))}
    </datalist>
  </>
);
