import { useLayoutEffect, useState } from "preact/hooks";
import { canWorkOffline, keepOffline, worksOffline } from "../offline/register";
import { Button } from "../parts/fields";
import { t } from "../text";
import { install, installed, installOffer, installsByHand } from "./install";
import { askToKeep, canAskToKeep, lasting } from "./lasting";

function Remedies() {
  const words = t().device;
  const [asked, setAsked] = useState(false);
  const mayAsk = canAskToKeep && lasting.value === false;
  const ask = () => void askToKeep().then(() => setAsked(true));
  return (
    <>
      {installsByHand && !installed.value && <p>{words.installByHand}</p>}
      {(installOffer.value || mayAsk) && (
        <div class="actions">
          {installOffer.value && <Button label={words.install} onClick={install} />}
          {mayAsk && <Button label={words.askToKeep} onClick={ask} />}
          <span aria-live="polite">{mayAsk && asked && words.refused}</span>
        </div>
      )}
    </>
  );
}

/** Shown only while nothing protects the tailles. */
export function StorageNotice() {
  if (lasting.value !== false || installed.value) return null;
  return (
    <div class="warning stack storage-notice">
      <p>{t().device.mayErase}</p>
      <Remedies />
    </div>
  );
}

export function DeviceStatus() {
  const words = t().device;
  useLayoutEffect(() => {
    // The cache may have been cleared since the last look.
    if (worksOffline.value) worksOffline.value = null;
    keepOffline();
  }, []);
  const notStored = canWorkOffline ? words.notStored : words.cannotStore;
  return (
    <>
      <p>{worksOffline.value === null ? "…" : worksOffline.value ? words.offline : notStored}</p>
      {lasting.value || installed.value ? (
        <>
          <p>
            {installed.value && words.installed} {lasting.value && words.lasting}
          </p>
          <Remedies />
        </>
      ) : (
        <StorageNotice />
      )}
    </>
  );
}
