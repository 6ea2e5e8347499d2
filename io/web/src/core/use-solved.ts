import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Answer, Ask } from "./answer";
import { tries } from "./core";
import type { Request } from "./protocol";
import { Solver } from "./solver";

/** A solver whose work ends when the component leaves the screen. */
export function useOwnSolver() {
  const solver = useMemo(() => new Solver(), []);
  useEffect(() => () => solver.stop(), [solver]);
  return solver;
}

/** The answer to this very question, or null until it has come. An answer to an earlier one is never returned. */
export function useAnswer<T>(question: string, ask: () => Promise<T | null> | null): T | null {
  const [latest, setLatest] = useState<{ question: string; answer: T } | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    void ask()?.then((answer) => wanted && answer && setLatest({ question, answer }));
    return () => void (wanted = false);
  }, [question]);
  return latest?.question === question ? latest.answer : null;
}

export const useSolved = <A extends Ask>(solver: Solver, request: Request<A> | null): Answer<A> | null =>
  useAnswer(JSON.stringify([request, tries.value]), () => request && solver.solve(request));
