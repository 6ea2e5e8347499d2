// The core's errors and warnings in the chosen language.
import type { Message, Setting } from "../core/protocol";
import { language } from "../state/settings";
import { CAUSES } from "./causes";
import { t } from ".";

function fieldName(field: string) {
  const { explore, rules, more, settings } = t();
  const labels: Record<string, string> = {
    ...Object.fromEntries(
      (["packs", "start", "seen", "remaining", "counts", "noir", "rouge", "targets", "order"] as const).map((name) => [
        name,
        explore[name],
      ]),
    ),
    burn: more.burnCount,
    lang: settings.notation,
    premium: rules.premium,
    "premium-returned": rules.returned,
    "any-tie-pays": rules.anyTie,
    "any-tie-from": rules.anyTieFrom,
    "named-tie-pays": rules.namedTie,
    prisons: rules.prisons,
  };
  return labels[field] ?? field;
}

const valueText = (value: string | Setting) => (typeof value === "string" ? value : fieldName(value.field ?? ""));

/** Null for English, and for a cause that has no translation. */
export function translated({ cause, values, field, place }: Message): string | null {
  const chosen = language.value;
  const pattern = chosen === "en" ? undefined : CAUSES.get(cause)?.[chosen];
  if (pattern === undefined) return null;
  let next = 0;
  const words = pattern.replaceAll("{}", () => valueText(values[next++] ?? ""));
  const numbered = (["line", "column", "item"] as const).flatMap((part) =>
    place[part] === null ? [] : `${t().places[part]} ${place[part]}`,
  );
  const named = values.some((value) => typeof value !== "string" && value.field === field);
  const where = [place.source ?? (field && !named ? fieldName(field) : []), numbered, place.key ?? []].flat();
  return where.length > 0 ? `${where.join(", ")}${t().places.colon}${words}` : words;
}
