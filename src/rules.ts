// `tallyhouse/rules`: the three games as pure functions. They load anywhere, a browser included.
export * as battleminton from "./battleminton/rules/index.ts";
export * as bowling from "./bowling/rules/index.ts";
export * as invaders from "./invaders/rules/index.ts";
