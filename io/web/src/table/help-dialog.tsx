import { Dialog } from "../parts/dialog";
import { t } from "../text";

export const HelpDialog = () => (
  <Dialog title={t().help.title}>
    {Object.values(t().help.topics).map(([title, text]) => (
      <section key={title}>
        <h3>{title}</h3>
        <p>{text}</p>
      </section>
    ))}
  </Dialog>
);
