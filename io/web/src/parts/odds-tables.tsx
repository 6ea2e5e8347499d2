import { useRef } from "preact/hooks";
import type { BetName, Odds, Outcome } from "../core/protocol";
import { t } from "../text";
import { isPositive, type NumberStyle } from "../text/numbers";
import { BET_NAMES, BETS, sideBetsOf, sideValueName } from "./bets";
import { Cell, FigureTable, Line } from "./figure-table";

const OUTCOMES: Outcome[] = ["noir", "rouge", "tie", "refait", "void"];

/** Every table takes null odds while they are worked out, and keeps its lines so that the screen does not jump. */
interface Props {
  odds: Odds | null;
}

function useSideBets(odds: Odds | null) {
  const latest = useRef(odds);
  latest.current = odds ?? latest.current;
  const valueName = sideValueName(latest.current);
  // Favourable ones come first, since a phone has room for few.
  return sideBetsOf(latest.current)
    .sort((a, b) => Number(isPositive(b.bet[valueName])) - Number(isPositive(a.bet[valueName])))
    .map((side) => ({ ...side, valueName, bet: odds ? side.bet : undefined }));
}

/** One figure of one of the four bets. */
function betCell(odds: Odds | null, bet: BetName, field: keyof Odds["bets"][BetName], head: string, as: NumberStyle) {
  const figure = odds?.bets[bet][field];
  if (figure === null) return <td>–</td>;
  return <Cell name={`bets.${bet}.${field}`} label={[BET_NAMES[bet], head]} of={figure} as={as} />;
}

export function BetsTable({ odds, title }: Props & { title: string }) {
  const words = t().odds;
  const sideBets = useSideBets(odds);
  return (
    <FigureTable class="bets" heads={[title, words.value, words.insured]} busy={!odds}>
      {BETS.map((bet) => (
        <Line key={bet} label={BET_NAMES[bet]}>
          {betCell(odds, bet, "ev", words.value, "gain")}
          {betCell(odds, bet, "insured_ev", words.insured, "gain")}
        </Line>
      ))}
      <Line label={words.insurance}>
        <Cell name="insurance.gain" label={[words.insurance, words.value]} of={odds?.insurance.gain} as="gain" />
        <td class="verdict">{odds && (odds.insurance.pays ? words.pays : words.doesNotPay)}</td>
      </Line>
      {sideBets.map(({ name, label, valueName, bet }) => (
        <Line key={name} label={label}>
          <Cell name={`${name}.${valueName}`} label={[label, words.value]} of={bet?.[valueName]} as="gain" />
          {valueName === "ev" ? <td /> : <td class="verdict">{words.withMainBet}</td>}
        </Line>
      ))}
    </FigureTable>
  );
}

export function OutcomesTable({ odds }: Props) {
  const words = t().odds;
  const sideBets = useSideBets(odds);
  const lines = [
    ...OUTCOMES.map((name) => ({ name: `outcome.${name}`, label: t().outcomes[name], chance: odds?.outcome[name] })),
    ...sideBets.map(({ name, label, bet }) => ({ name: `${name}.wins`, label: words.wins(label), chance: bet?.wins })),
  ];
  return (
    <div class="panel tight">
      <FigureTable heads={[words.outcome, words.chance]} span={2} busy={!odds}>
        {lines.map(({ name, label, chance }) => (
          <Line key={name} label={label}>
            <td class="meter">
              <span style={{ "--share": chance?.value ?? 0 }} />
            </td>
            <Cell name={name} label={[label, words.chance]} of={chance} as="chance" />
          </Line>
        ))}
      </FigureTable>
    </div>
  );
}

export function FurtherFigures({ odds }: Props) {
  const words = t().odds;
  const sideBets = useSideBets(odds);
  return (
    <details class="panel">
      <summary>{words.further}</summary>
      <FigureTable heads={[words.bet, words.variance, words.perDecided]} busy={!odds}>
        {BETS.map((bet) => (
          <Line key={bet} label={BET_NAMES[bet]}>
            {betCell(odds, bet, "variance", words.variance, "plain")}
            {betCell(odds, bet, "ev_per_decided_coup", words.perDecided, "gain")}
          </Line>
        ))}
        {sideBets.map(({ name, label, bet }) => (
          <Line key={name} label={label}>
            <Cell name={`${name}.variance`} label={[label, words.variance]} of={bet?.variance} as="plain" />
            <td />
          </Line>
        ))}
      </FigureTable>
    </details>
  );
}
