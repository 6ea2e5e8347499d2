import type { Fault } from "../core/answer";
import type { Message, Phrase } from "../core/message";
import { language } from "../state/settings";
import { t } from "../text";
import { messageText } from "../text/message";

function firstValue(phrase: Phrase | undefined): string | undefined {
  if (typeof phrase !== "object") return phrase;
  return "parts" in phrase ? firstValue(phrase.parts[0]) : undefined;
}

export function MessageText({ of, asSentence }: { of: Message; asSentence?: boolean }) {
  const { text, language: lang } = messageText(of, language.value, t());
  // A file's name keeps its case.
  const capital = asSentence && ![of.place.source, firstValue(of.phrase)].some((own) => own && text.startsWith(own));
  return <span lang={lang}>{capital ? text.charAt(0).toUpperCase() + text.slice(1) : text}</span>;
}

export const FaultText = ({ fault }: { fault: Fault }) => (
  <>
    {t().faults[fault.kind === "wrong_type" ? "input" : fault.kind]} <MessageText of={fault} asSentence />
  </>
);

export const FaultAlert = ({ fault }: { fault: Fault | null }) =>
  fault && (
    <p class="fault" role="alert">
      <FaultText fault={fault} />
    </p>
  );

export const Warnings = ({ warnings }: { warnings: Message[] }) =>
  warnings.map((warning) => (
    <p key={warning.message} class="warning">
      {t().notices.warning} <MessageText of={warning} />
    </p>
  ));
