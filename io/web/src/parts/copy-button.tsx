import { useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./fields";

export function CopyButton({ label, text }: { label: string; text: string }) {
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean } | null>(null);
  // An insecure origin has no clipboard, but the text can still be selected.
  if (!isSecureContext) return null;
  const copy = () =>
    void navigator.clipboard.writeText(text).then(
      () => setOutcome({ text, copied: true }),
      () => setOutcome({ text, copied: false }),
    );
  return (
    <div class="actions">
      <Button label={label} onClick={copy} />
      <small role="status">{outcome?.text === text && (outcome.copied ? t().copied : t().notCopied)}</small>
    </div>
  );
}
