import { Segments } from "../parts/fields";
import { changeSettings, LANGUAGES, settings } from "../state/settings";
import { taille } from "../state/taille";
import { t } from "../text";
import { About } from "./about";
import { RulesForm } from "./rules-form";
import { ShoeForm } from "./shoe-form";

export function SettingsScreen() {
  const words = t().settings;
  const { language, theme } = settings.value;
  return (
    <div class="page columns even">
      <div class="stack">
        <section class="panel stack">
          <h2>{words.display}</h2>
          <Segments
            label={words.language}
            value={language}
            options={LANGUAGES}
            onChange={(language) => changeSettings({ language })}
          />
          <Segments
            label={words.theme}
            value={theme}
            options={words.themes}
            onChange={(theme) => changeSettings({ theme })}
          />
        </section>
        <RulesForm />
      </div>
      <div class="stack">
        {taille.value && <ShoeForm />}
        <About />
      </div>
    </div>
  );
}
