import type { Fault } from "../core/answer";
import type { Message } from "../core/protocol";
import { t } from "../text";
import { translated } from "../text/message";

export const MessageText = ({ of }: { of: Message }) => <>{translated(of) ?? <span lang="en">{of.message}</span>}</>;

export const FaultText = ({ fault }: { fault: Fault }) => (
  <>
    {t().faults[fault.kind === "wrong_type" ? "input" : fault.kind]} <MessageText of={fault} />
  </>
);

export const FaultAlert = ({ fault }: { fault: Fault | null }) =>
  fault && (
    <p class="fault" role="alert">
      <FaultText fault={fault} />
    </p>
  );

export const Warnings = ({ warnings }: { warnings: Message[] }) => (
  <>
    {warnings.map((warning) => (
      <p key={warning.message} class="warning">
        {t().notices.warning} <MessageText of={warning} />
      </p>
    ))}
  </>
);
