import { Felt } from "./felt";
import { Keypad } from "./keypad";
import { TableOdds } from "./table-odds";

export const TableScreen = () => (
  <div class="table-screen">
    <div class="table-scroll">
      <Felt />
      <TableOdds />
    </div>
    <Keypad />
  </div>
);
