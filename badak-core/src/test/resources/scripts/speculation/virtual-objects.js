// Objects that compiled code never allocated are built when a guard fails, each once, as they are at that point.
const nested = warmed((value, reveal) => {
  const leaf = { value, weight: 0.5 };
  const pair = { left: leaf, right: leaf };
  leaf.value += 1;
  leaf.weight *= 3;
  return reveal ? [pair, leaf] : pair.left.value;
}, 1, false);
const [pair, leaf] = nested(5, true);
assertDeepEquals(leaf, { value: 6, weight: 1.5 });
assertTrue(pair.left === leaf && pair.right === leaf);
leaf.weight = 2.5;
assertEquals(nested(5, true)[1].weight, 1.5);

{
  // One object in two frames, changed by the inner one after the guard.
  const update = (counter, step) => { counter.count += 1; counter.count += step; };
  const count = (step) => { const counter = { count: 0 }; update(counter, step); return counter.count; };
  warm(() => count(1));
  assertEquals(count("!"), "1!");
}
{
  // A half-built instance.
  function Point(x, y) { this.x = x; this.y = y * 2; this.z = this.x + this.y; }
  const depth = (x, y) => new Point(x, y).z;
  warm(() => depth(1, 2));
  assertEquals(depth(1, 0.25), 1.5);
}

// Fields that differ by path and by turn.
const walk = (turns, stopAt) => {
  const state = { even: 0, odd: 0 };
  for (let i = 0; i < turns; i++) {
    if (i & 1) state.odd += i;
    else state.even += i;
    if (i === stopAt) return state;
  }
  return state.even - state.odd;
};
assertDeepEquals(warmed(walk, 6, -1)(9, 4), { even: 6, odd: 4 });

// Two closures and the frame share their scope.
const [next, current] = warmed((start, reveal) => {
  let count = start;
  const next = () => ++count;
  const current = () => count;
  next();
  return reveal ? [next, current] : current();
}, 0, false)(10, true);
assertDeepEquals([current(), next(), current(), next.name], [11, 12, 12, "next"]);

// Arrays, rest parameters, arguments and iterators.
assertDeepEquals(warmed((a, b, reveal) => { const array = [a, b]; return reveal ? array : array.length; }, 1, 2, false)(3, 4, true), [3, 4]);
{
  const rest = (reveal, ...values) => (reveal ? values : values.length);
  function raw(index) { "use strict"; return arguments[index]; }
  const callRest = (reveal) => rest(reveal, 1, "b");
  const callRaw = (index) => raw(index, "a", "b");
  warm(() => callRest(false) + callRaw(1));
  assertDeepEquals([callRest(true), callRaw(2), callRaw(3), callRaw("length")], [[1, "b"], "b", undefined, 3]);
}
assertEquals(warmed((values, scale) => { let sum = 0; for (const value of values) sum += value * scale; return sum; }, [1, 2], 2)([1, 2 ** 30, 3], 2), 2 ** 31 + 8);

// A handler sees the object as it was when the call threw.
const attempt = (action) => { const state = { step: 1 }; try { action(); state.step = 2; action(); state.step = 3; } catch {} return state.step; };
const failOn = (turn) => () => { if (--turn === 0) JSON.parse("{"); };
warm((turn) => assertEquals(attempt(failOn(1 + (turn % 3))), 1 + (turn % 3)));
