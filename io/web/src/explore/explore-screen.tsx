import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CopyButton } from "../parts/copy-button";
import { route } from "../state/route";
import { rules } from "../state/settings";
import { t } from "../text";
import { Answers } from "./answers";
import { linkTo, type Question, readLink, rulesOf } from "./link";
import { QuestionForm } from "./question-form";

export function ExploreScreen() {
  const words = t().explore;
  const { query } = route.value;
  const { question, strays } = readLink(query);
  const rowsAreOnlyGone = (question.ask === "hit" || question.ask === "series") && !!(question.noir ?? question.rouge);
  const hasOtherHouse = JSON.stringify(rulesOf(question)) !== JSON.stringify(rules.value);
  // The link whose question has been edited in the form, so that its answer no longer matches what is on screen.
  const [edited, setEdited] = useState<string | null>(null);
  const results = useRef<HTMLDivElement>(null);
  const showResults = () => results.current?.scrollIntoView({ block: "start" });
  useLayoutEffect(() => setEdited(null), [query]);
  // After drawing, when the form above has its height for this question.
  useEffect(() => {
    if (query !== "") showResults();
  }, [query]);
  const ask = (next: Question) => {
    if (linkTo(next) === location.hash) {
      setEdited(null);
      showResults();
    } else location.hash = linkTo(next);
  };
  return (
    <div class="page columns">
      <div>
        <QuestionForm query={query} onEdit={() => setEdited(query)} onAsk={ask} />
      </div>
      <div class="stack answers" ref={results}>
        {edited === query ? (
          <p class="panel quiet">{words.edited}</p>
        ) : strays.length > 0 ? (
          <p class="fault" role="alert">
            {words.badLink} <code>{strays.join(" ")}</code>
          </p>
        ) : (
          <>
            {rowsAreOnlyGone && <p class="warning">{words.rowsGone}</p>}
            {hasOtherHouse && <p class="warning">{words.otherHouse}</p>}
            <Answers question={question} />
            <CopyButton label={words.copyLink} text={new URL(linkTo(question), location.href).href} />
          </>
        )}
      </div>
    </div>
  );
}
