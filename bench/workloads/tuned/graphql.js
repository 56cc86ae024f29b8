import { buildSchema, graphqlSync } from "graphql";
import { digest, makeOrders } from "../support.js";

const schema = buildSchema(`
  type Customer { name: String!, email: String! }
  type Line { sku: ID!, quantity: Int!, price: Float! }
  type Order { id: Int!, customer: Customer!, country: String!, note: String, lines: [Line!]! }
  type Query { orders(country: String!): [Order!]! }`);
const source = `
  query ($country: String!) { orders(country: $country) { id note customer { name email } ...items } }
  fragment items on Order { lines { sku quantity price } }`;
const orders = makeOrders(300);
const rootValue = { orders: ({ country }) => orders.filter((order) => order.country === country) };
export const run = () =>
  digest(
    JSON.stringify(
      ["DE", "ID", "US", "JP", "BR"].map((country) =>
        graphqlSync({ schema, source, rootValue, variableValues: { country } }),
      ),
    ),
  );
