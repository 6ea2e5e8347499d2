import type { ComponentChildren, ComponentProps } from "preact";
import { Figure } from "./figure";

interface TableProps {
  heads?: string[];
  /** The number of columns under the first head. */
  span?: number;
  class?: string;
  busy?: boolean;
  children: ComponentChildren;
}

export const FigureTable = ({ heads, span, class: look = "", busy, children }: TableProps) => (
  <table class={`figures ${look}`} aria-busy={busy}>
    {heads && (
      <thead>
        <tr>
          {heads.map((head, i) => (
            <th key={i} scope="col" colSpan={i === 0 ? span : undefined}>
              {head}
            </th>
          ))}
        </tr>
      </thead>
    )}
    <tbody>{children}</tbody>
  </table>
);

export const Line = ({ label, children }: { label: string | number; children: ComponentChildren }) => (
  <tr>
    <th scope="row">{label}</th>
    {children}
  </tr>
);

export const Cell = ({ label, ...figure }: Omit<ComponentProps<typeof Figure>, "label"> & { label: string[] }) => (
  <td>
    <Figure label={label.join(" · ")} {...figure} />
  </td>
);
