// A local's register is used in place as an operand, which must never show when a later operand assigns the local.
(function () {
  const list = (...values) => values;
  let a = 1;
  assertDeepEquals(a + (a = 5), 6);
  assertDeepEquals((a = 2) + (a = 3), 5);
  assertDeepEquals(++a * a++ - a, 11);
  assertDeepEquals(list(a, a++, a, ++a, a), [5, 5, 6, 7, 7]);
  assertDeepEquals([a, (a = 1), a], [7, 1, 1]);
  assertDeepEquals({ x: a, y: ([a] = [9])[0], z: a }, { x: 1, y: 9, z: 9 });
  a += a += 1;
  assertDeepEquals(a, 19);
  assertDeepEquals(a < (a = 0) ? "less" : "not less", "not less");
  assertDeepEquals(`${a}${a++}${a}`, "001");

  let o = { n: 1, f() { return this.n; } };
  const first = o;
  assertDeepEquals(o.f((o = { n: 2 })), 1);
  o.n = o = first;
  assertDeepEquals(first.n, 1);
  let i = 0;
  const cells = [10, 20];
  cells[i] = i++ + 5;
  cells[i] += (i = 0) + 1;
  assertDeepEquals(cells, [5, 21]);
  let f = () => "old";
  assertDeepEquals(f((f = () => "new")), "old");

  let d = 1;
  switch (d) {
    case (d = 2): break;
    case 1: d = "matched"; break;
  }
  assertDeepEquals(d, "matched");

  var { p: v, q: w } = (v = { p: 1, q: 2 });
  assertDeepEquals([v, w], [1, 2]);
})();

// A key is converted once, and only after the object has been accepted.
(function () {
  let conversions = 0;
  const key = { toString() { conversions++; return "k"; } };
  const o = { k: 1 };
  o[key] += 1;
  o[key]++;
  o[key] ||= 0;
  assertDeepEquals([o.k, conversions], [3, 3]);
  assertThrows(TypeError, () => null[key]++);
  assertDeepEquals(conversions, 3);
})();

// Folded constants.
assertDeepEquals([1 / -0, 1 / (0 * -1), 1 / (-1 * -0), 1 << 31, ~5, !"", !0n, void 0, 2147483647 + 1],
  [-Infinity, -Infinity, Infinity, -2147483648, -6, true, true, undefined, 2147483648]);
assertDeepEquals((function (undefined, NaN) { return [undefined, NaN]; })(1, 2), [1, 2]);
assertDeepEquals((function (s) { s++; return [s, s--, -s]; })("1"), [2, 2, -1]);
assertDeepEquals((function (s) { return s++; })("1"), 1);

// Optional chains.
(function (none, o) {
  assertDeepEquals([none?.a.b.c, none?.[missing], none?.(missing), o.none?.(), o?.f(), (o?.f)(), o.f?.()],
    [undefined, undefined, undefined, undefined, 1, 1, 1]);
  assertDeepEquals([delete none?.a, delete o?.n, o.n], [true, true, undefined]);
})(null, { n: 1, f() { return this.n; } });
