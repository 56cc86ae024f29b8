import { produce } from "immer";
import { digest, makeOrders } from "../support.js";

const initial = { orders: makeOrders(100), log: [] };
export function run() {
  let state = initial;
  for (let i = 0; i < 300; i++) {
    state = produce(state, (draft) => {
      const order = draft.orders[i % 100];
      order.status = "paid";
      for (const line of order.lines) line.quantity++;
      draft.log.push({ id: order.id });
    });
  }
  return digest(JSON.stringify(state));
}
