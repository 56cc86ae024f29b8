import { bufferCount, distinctUntilChanged, filter, from, groupBy, map, mergeMap, reduce, scan, toArray } from "rxjs";
import { digest, makeOrders } from "../support.js";

const orders = makeOrders(3000);
export function run() {
  let totals;
  from(orders)
    .pipe(
      filter((order) => order.status !== "returned"),
      groupBy((order) => order.country),
      mergeMap((group) =>
        group.pipe(
          mergeMap((order) => from(order.lines)),
          map((line) => line.quantity),
          distinctUntilChanged(),
          scan((sum, quantity) => sum + quantity, 0),
          bufferCount(10),
          reduce((text, sums) => `${text} ${sums[0]}`, group.key),
        ),
      ),
      toArray(),
    )
    .subscribe((result) => (totals = result));
  return digest(totals.join());
}
