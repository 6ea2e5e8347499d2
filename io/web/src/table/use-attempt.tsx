import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../core/answer";
import { FaultAlert } from "../parts/fault-text";
import { closeDialog } from "../state/dialog";
import { reportRefusal } from "../state/feedback";
import { attempt } from "../state/taille";
import { Others } from "./others-dialog";

/** For a dialog that enters one line: it closes if the line is taken, and stays, with what was typed, if not. */
export function useAttempt() {
  const [fault, setFault] = useState<Fault | null>(null);
  const state = useRef({ waiting: false, open: true }).current;
  useEffect(() => () => void (state.open = false), []);

  async function send(line: string) {
    if (state.waiting) return;
    state.waiting = true;
    const refusal = await attempt(line);
    state.waiting = false;
    if (!state.open) {
      if (refusal) reportRefusal({ line }, refusal);
    } else if (refusal) setFault(refusal);
    else closeDialog();
  }

  const refusal = fault && (
    <>
      <FaultAlert fault={fault} />
      {fault.others.length > 0 && <Others others={fault.others} />}
    </>
  );
  return { send: (line: string) => void send(line), refusal };
}
