import { Damaged } from "../parts/damaged";
import { damage } from "../state/taille";
import { Felt } from "./felt";
import { Keypad } from "./keypad";
import { TableOdds } from "./table-odds";

export const TableScreen = () =>
  damage.value ? (
    <div class="page narrow">
      <Damaged />
    </div>
  ) : (
    <div class="table-screen">
      <div class="table-scroll stack">
        <Felt />
        <TableOdds />
      </div>
      <Keypad />
    </div>
  );
