import type { RegExpMatcher } from "obscenity";
import type { Config } from "../platform/config.ts";
import { invalidField } from "../platform/problem.ts";

const TURNS_TEXT = /\p{Bidi_Control}/u;
/** The last three are a blank Braille cell, a blank note head and the sign for an object, which are drawn as nothing. */
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\p{Z}\u2800\u{1d159}\ufffc]/u;

export function refuseUnreadable(name: string): void {
  if (TURNS_TEXT.test(name)) throw invalidField("name", "must not contain characters that change the text's direction");
  if (!VISIBLE.test(name)) throw invalidField("name", "must have a character that can be seen");
}

let offensiveWords: Promise<RegExpMatcher> | undefined;

/** Refuses a name that a player may not choose. */
export type NameCheck = (name: string) => Promise<void>;

export const nameCheckFor =
  ({ TALLYHOUSE_NAME_FILTER }: Config): NameCheck =>
  async (name) => {
    refuseUnreadable(name);
    if (TALLYHOUSE_NAME_FILTER === "off") return;
    offensiveWords ??= import("obscenity").then(
      (words) => new words.RegExpMatcher({ ...words.englishDataset.build(), ...words.englishRecommendedTransformers }),
    );
    if ((await offensiveWords).hasMatch(name)) throw invalidField("name", "may offend others, so choose another");
  };
