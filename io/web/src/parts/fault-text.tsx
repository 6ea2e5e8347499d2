import type { Fault } from "../core/answer";
import { t } from "../text";

/** The core speaks English, so its message follows a translated lead. */
export const FaultText = ({ fault }: { fault: Fault }) => (
  <>
    {t().faults[fault.kind]} <span lang="en">{fault.message}</span>
  </>
);

export const FaultAlert = ({ fault }: { fault: Fault | null }) =>
  fault && (
    <p class="fault" role="alert">
      <FaultText fault={fault} />
    </p>
  );

export const Warnings = ({ warnings }: { warnings: string[] }) => (
  <>
    {warnings.map((warning) => (
      <p key={warning} class="warning">
        {t().notices.warning} <span lang="en">{warning}</span>
      </p>
    ))}
  </>
);
