import Papa from "papaparse";
import { digest, makeOrders } from "../support.js";

const rows = makeOrders(1000).flatMap(({ id, customer, lines }) =>
  lines.map((line) => ({ id, ...customer, ...line, remark: id % 4 ? "" : 'says "fragile", twice' })),
);
export function run() {
  const csv = Papa.unparse(rows);
  const { data } = Papa.parse(csv, { header: true, dynamicTyping: true });
  return digest(csv + data.reduce((sum, row) => sum + row.quantity, 0));
}
