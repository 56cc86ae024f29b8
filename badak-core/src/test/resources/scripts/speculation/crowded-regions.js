// With this many live variables, a part of the loop is smaller than the code that takes over the frame.
const count = 1000;
const declarations = [], updates = [];
for (let i = 0; i < count; i++) {
  declarations.push(`v${i} = start + ${i}`);
  updates.push(`v${i} = same(v${i}) + v${(i + 1) % count} | 0;`);
}
const run = new Function("start", "same", `var ${declarations}; for (var turn = 0; turn < 20; turn++) { ${updates.join("")} } return v0`);

const expected = Array.from({ length: count }, (_, i) => 1 + i);
for (let turn = 0; turn < 20; turn++) {
  for (let i = 0; i < count; i++) expected[i] = (expected[i] + expected[(i + 1) % count]) | 0;
}
assertEquals(run(1, (x) => x), expected[0]);
