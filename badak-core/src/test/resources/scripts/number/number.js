assertEquals(Number(), 0);
assertEquals(Number(undefined), NaN);
assertEquals(Number(2n ** 53n + 1n), 2 ** 53);
assertEquals(Number(" 0x1f\n"), 31);
assertEquals(new Number(-0).valueOf(), -0);
assertEquals(Number.parseInt, parseInt);
assertEquals(Number.isInteger(Infinity), false);
assertEquals(Number.isInteger(1e300), true);
assertEquals(Number.isSafeInteger(2 ** 53), false);
assertEquals(Number.isNaN("x"), false);
assertEquals(isNaN("x"), true);

assertEquals((1.005).toFixed(2), "1.00");
assertEquals((123.456).toExponential(), "1.23456e+2");
assertEquals((0.00001).toPrecision(1), "0.00001");
assertEquals((255.5).toString(16), "ff.8");
assertEquals(NaN.toPrecision(1000), "NaN");
assertEquals((1).toFixed(100).length, 102);
assertThrows(RangeError, () => (1).toFixed(101), "between 0 and 100");
assertThrows(RangeError, () => (1).toString(37), "between 2 and 36");
assertThrows(TypeError, () => Number.prototype.valueOf.call("1"), "requires that 'this' be a Number");

// Numbers take a short cut, which must give what their text gives.
for (const value of [0, -0, 0.5, -0.5, -1.5, 5e-7, 2 ** 31, -(2 ** 31) - 0.5, 1e21, NaN, -Infinity]) {
  assertEquals(parseInt(value), parseInt(String(value)), value);
  assertEquals(parseInt(value, 16), parseInt(String(value), 16), value);
  assertEquals(parseFloat(value), parseFloat(String(value)), value);
}

class Flag extends Boolean {}
assertEquals(new Flag("").toString(), "false");
assertEquals(Boolean(new Flag(false)), true);
