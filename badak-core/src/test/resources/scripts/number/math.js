for (let exponent = -1074; exponent <= 1023; exponent++) assertEquals(Math.log2(2 ** exponent), exponent);
for (const odd of [Math.asinh, Math.atanh, Math.trunc, Math.sign, Math.round, Math.f16round]) assertEquals(odd(-0), -0);

function assertClose(actual, expected) {
  assertTrue(Math.abs(actual - expected) <= 4 * Number.EPSILON * Math.abs(expected), `${actual} is near ${expected}`);
}
for (const x of [1e-300, 1e-9, 0.3, -0.7, 2, 25, 700]) assertClose(Math.asinh(Math.sinh(x)), x);
for (const x of [1e-300, 1e-9, 0.3, -0.7]) assertClose(Math.atanh(Math.tanh(x)), x);
for (const x of [1, 25, 700]) assertClose(Math.acosh(Math.cosh(x)), x);
assertEquals(Math.acosh(-3), NaN);
assertEquals(Math.atanh(-1), -Infinity);
assertEquals(Math.log2(0), -Infinity);
assertEquals(Math.log2(Infinity), Infinity);

assertEquals(Math.hypot(), 0);
assertEquals(Math.hypot(NaN, -Infinity), Infinity);
assertEquals(Math.hypot(NaN, 1), NaN);
for (const scale of [2 ** -1074, 1, 2 ** 1021]) assertEquals(Math.hypot(3 * scale, 4 * scale), 5 * scale);

assertEquals(Math.max(-0, 0), 0);
assertEquals(Math.min(), Infinity);
assertEquals(Math.round(0.49999999999999994), 0);
assertEquals(Math.imul(0xffffffff, 5), -5);
assertEquals(Math.f16round(65519.99), 65504);
assertEquals(Math.f16round(1.00048828125000022204), 1.0009765625);

assertEquals(Math.sumPrecise([]), -0);
assertEquals(Math.sumPrecise([-1, 1]), 0);
assertEquals(Math.sumPrecise([1e308, 1e308, 0.1, -1e308, -1e308]), 0.1);
assertEquals(Math.sumPrecise([2 ** 53, 1]), 2 ** 53);
assertEquals(Math.sumPrecise([2 ** 53, 1, Number.MIN_VALUE]), 2 ** 53 + 2);
assertEquals(Math.sumPrecise([Infinity, -Infinity]), NaN);
assertThrows(TypeError, () => Math.sumPrecise([1n]), "only numbers");

// Exact integer arithmetic is the reference.
let seed = 1;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
for (let round = 0; round < 100; round++) {
  const terms = Array.from({ length: 20 }, () => (random(2e9) - 1e9) * 2 ** random(200));
  assertEquals(Math.sumPrecise(terms), Number(terms.reduce((sum, term) => sum + BigInt(term), 0n)));
}
