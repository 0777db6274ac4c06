// `tallyhouse/client`. It runs in Node and in browsers.
export {
  allItems,
  answerOf,
  type ClientOptions,
  createClient,
  newIdempotencyKey,
  type Paths,
  type Schemas,
  type TallyhouseClient,
  TallyhouseError,
} from "./calls.ts";
export { type FollowOptions, followFeed } from "./feed.ts";
export { createRecorder, type GameRules, type Recorder, type RecorderOptions, type Recording } from "./recorder.ts";
