// Plain syntax here, so that an older engine fails only where a library itself is too new for it.
export function digest(text) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return `${text.length}:${(hash >>> 0).toString(16)}`;
}

export function seededRandom(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 4294967296;
}

export function makeOrders(count) {
  const random = seededRandom(7);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const orders = times(count, (id) => ({
    id: id,
    customer: { name: `Customer <${id % 97}> & Söhne`, email: `c${id % 97}@example.com` },
    country: pick(["DE", "ID", "US", "JP", "BR"]),
    status: pick(["new", "paid", "shipped", "returned"]),
    lines: times(1 + (id % 5), () => ({
      sku: `SKU-${Math.floor(random() * 500)}`,
      quantity: 1 + Math.floor(random() * 9),
      price: Math.floor(random() * 20000) / 100,
    })),
  }));
  for (let id = 0; id < count; id += 3) orders[id].note = "leave at the door";
  return orders;
}

export function fill(array, valueAt) {
  for (let i = 0; i < array.length; i++) array[i] = valueAt(i);
  return array;
}

export function times(count, valueAt) {
  const list = [];
  for (let i = 0; i < count; i++) list.push(valueAt(i));
  return list;
}
