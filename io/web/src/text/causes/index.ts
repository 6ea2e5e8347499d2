/**
 * The page's words for one of the core's patterns. English is given only where the core's own does not suit the page.
 *
 *   {}  {2}    the next part, or the second
 *   {-2}       nothing: the second part is left out on purpose
 *   {2#a|b}    a if that part is a number that takes the singular, else b
 *   {2~a|b}    a if that part is masculine, else b
 *   {@burn}    the label of that field
 *
 * French is written with plain spaces, which become unbreakable beside punctuation.
 */
interface Cause {
  en?: string;
  fr: string;
  it: string;
  feminine?: boolean;
}

const areas = import.meta.glob<Record<string, Cause>>("./*.json", { eager: true, import: "default" });

export const CAUSES = new Map(Object.values(areas).flatMap((area) => Object.entries(area)));
