import { expect, it } from "vitest";
import { display } from "../../../src/leaderboards/rules/formats.ts";

it.each([
  [61_234, "milliseconds", "1:01.234"],
  [7, "milliseconds", "0:00.007"],
  [-59_999, "milliseconds", "-0:59.999"],
  [3_600_000, "milliseconds", "1:00:00.000"],
  [6123, "centiseconds", "1:01.23"],
  [3599, "seconds", "59:59"],
  [360_065, "seconds", "100:01:05"],
  [0, "number", "0"],
  [-5, "tenths", "-0.5"],
  [1200, "hundredths", "12.00"],
  [Number.MAX_SAFE_INTEGER, "thousandths", "9007199254740.991"],
])("shows %d in %s as %s", (score, format, text) => {
  expect(display(score, format)).toBe(text);
});
