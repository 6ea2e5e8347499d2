import type { Asks, Refusal, Reply } from "./protocol";

export type Ask = keyof Asks;
export type Result<A extends Ask> = Asks[A]["result"];

/** A refusal by the core, the news that it could not be loaded or stopped without answering, or a file that is no text. */
export type Fault = Omit<Refusal, "kind"> & { kind: Refusal["kind"] | "not_loaded" | "stopped" | "encoding" };

export type Answer<A extends Ask> = Extract<Reply<A>, { result: unknown }> | { refusal: Fault };

export const fault = (kind: Fault["kind"], message = ""): Fault => ({
  kind,
  field: null,
  place: { source: null, line: null, column: null, item: null, key: null },
  cause: "{}",
  values: [message],
  remedy: null,
  message,
  others: [],
});

export const resultOf = <T>(answer: { result: T } | { refusal: Fault } | null | undefined) =>
  answer && "result" in answer ? answer.result : null;

export const faultOf = (answer: { result: unknown } | { refusal: Fault } | null | undefined) =>
  answer && "refusal" in answer ? answer.refusal : null;

/** The core broke down, which says nothing about the request. */
export const isBreakdown = ({ kind }: Fault) => kind === "not_loaded" || kind === "stopped";
