import type { Quantity } from "../core/protocol";
import { openDialog } from "../state/dialog";
import { t } from "../text";
import { formatNumber, isPositive, type NumberStyle } from "../text/numbers";
import { CopyButton } from "./copy-button";
import { Dialog } from "./dialog";

interface FigureProps {
  /** Its path in the program's JSON. */
  name: string;
  label: string;
  /** Undefined while it is being worked out. */
  of: Quantity | undefined;
  as: NumberStyle;
  tabIndex?: number;
}

/** A rounded number that opens to its exact fraction. A gain above zero is marked as favourable. */
export function Figure({ name, label, of: quantity, as: style, tabIndex }: FigureProps) {
  if (!quantity) return <span class="figure pending">…</span>;
  const text = formatNumber(quantity.value, style);
  const favourable = style === "gain" && isPositive(quantity);
  return (
    <button
      type="button"
      class={favourable ? "figure favourable" : "figure"}
      tabIndex={tabIndex}
      data-figure={name}
      data-exact={quantity.exact}
      aria-label={`${label}: ${text}${favourable ? `, ${t().odds.favourable}` : ""}`}
      aria-haspopup="dialog"
      onClick={() => openDialog(<FractionDialog label={label} quantity={quantity} />)}
    >
      {text}
    </button>
  );
}

function FractionDialog({ label, quantity }: { label: string; quantity: Quantity }) {
  const [numerator = "", denominator] = quantity.exact.split("/");
  const words = t().fraction;
  return (
    <Dialog title={label}>
      <p class="large">{formatNumber(quantity.value, "long")}</p>
      <div class="fraction" role="group" tabIndex={0} aria-label={words.exactly}>
        <span>{numerator}</span>
        {denominator && (
          <>
            <span class="unseen">/</span>
            <span class="denominator">{denominator}</span>
          </>
        )}
      </div>
      <small>{denominator ? words.digits(numerator.replace("-", "").length, denominator.length) : words.whole}</small>
      <CopyButton label={words.copy} text={quantity.exact} />
    </Dialog>
  );
}
