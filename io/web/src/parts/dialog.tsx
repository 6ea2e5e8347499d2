import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeDialog } from "../state/dialog";
import { t } from "../text";

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = ref.current;
    element?.showModal();
    // Closing it, rather than only removing it, gives the focus back to the control that opened it.
    return () => element?.close();
  }, []);
  const closeOnBackdrop = (event: MouseEvent) => {
    if (event.target === ref.current) closeDialog();
  };
  return (
    <dialog ref={ref} aria-labelledby={id} onCancel={closeDialog} onClick={closeOnBackdrop}>
      <div class="dialog-body stack">
        <div class="spread">
          <h2 id={id}>{title}</h2>
          <CloseButton label={t().close} onClick={closeDialog} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export const CloseButton = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <button type="button" class="close" aria-label={label} onClick={onClick}>
    ×
  </button>
);
