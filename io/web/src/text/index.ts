import { language } from "../state/settings";
import { en } from "./en";
import { fr } from "./fr";
import { it } from "./it";

/** The page's words in the chosen language. A component that calls this is drawn again when that changes. */
export const t = () => ({ en, fr, it })[language.value];
