// Calls meet other callees, and guards fail inside what was inlined.
const call = (callee, value) => callee(value);
const increment = (value) => value + 1;
assertEquals(warmed(call, increment, 1)((value) => value - 1, 1), 0);
assertEquals(warmed(call, increment, 1)(String, 1), "1");
assertEquals(warmed(call, increment, 1)(increment, "1"), "11");
assertEquals(warmed(call, increment.bind(null, 5), 1)(increment.bind(null, 6), 1), 7);
for (const wrong of [{}, 1, undefined]) {
  const compiled = warmed(call, increment, 1);
  warm(() => assertThrows(TypeError, () => compiled(wrong, 1), "callee is not a function"));
}
assertThrows(TypeError, () => warmed(call, increment, 1)(class {}, 1), "new");
assertEquals(warmed((callee, rarely) => rarely && callee(1), increment, false)(increment, true), 2);

{
  // Any closure of one code, then one of another.
  const adder = (amount) => (value) => value + amount;
  const apply = (callee) => callee(1);
  warm((turn) => apply(adder(turn)));
  assertDeepEquals([apply(adder(100)), apply((value) => -value)], [101, -1]);
}
{
  function receiver() { return typeof this; }
  const forward = (callee, self) => callee.call(self);
  assertEquals(warmed(forward, receiver, {})(receiver, 1), "object");
  assertEquals(warmed(forward, receiver, {})({ call: () => "own" }, 1), "own");
  assertThrows(TypeError, () => warmed(forward, receiver, {})(Object.create(Function.prototype), 1));

  const delegate = function (callee) { "use strict"; return callee.apply(this, arguments); };
  const count = (...all) => all.length;
  const outer = (callee) => delegate(callee, 2, 3);
  warm(() => outer(count));
  assertEquals(outer({ apply: (_, all) => all[2] }), 3);
  count.apply = () => "own";
  assertEquals(outer(count), "own");
}

// Each side effect happens once, wherever the guard fails.
let log = "";
{
  const inner = (value) => { log += "i"; return value * 2; };
  const middle = (value) => { log += "m"; const result = inner(value); log += "M"; return result + 1; };
  const outer = (value, kept) => { log += "o"; return kept + middle(value) + middle(1); };
  warm(() => outer(1, 1));
  log = "";
  assertDeepEquals([outer(0.25, 10), log], [14.5, "omiMmiM"]);
}
{
  function Base(value, replacement) { this.double = value * 2; if (replacement) return replacement; return value; }
  class Derived extends Base { extra = 1; constructor(value) { super(value); this.after = value + 1; } }
  const create = (value, replacement) => new Base(value, replacement);
  const derive = (value) => new Derived(value);
  warm(() => create(1) && derive(1));
  assertDeepEquals({ ...create(0.25) }, { double: 0.5 });
  assertDeepEquals(create(1, [7]), [7]);
  assertDeepEquals({ ...derive("2") }, { double: 4, extra: 1, after: "21" });
  Base.prototype = { marked: true };
  assertEquals(create(1).marked, true);
  Object.setPrototypeOf(Derived, function () { this.other = new.target === Derived; });
  assertDeepEquals({ ...derive(1) }, { other: true, extra: 1, after: 2 });
  assertThrows(TypeError, () => warmed((Type) => new Type(), Base)(increment), "Type is not a constructor");
}
{
  class Lazy extends Object { constructor(skips, result) { if (!skips) super(); return result; } }
  const create = (skips, result) => new Lazy(skips, result);
  warm(() => create(false));
  assertThrows(ReferenceError, () => create(true));
  assertThrows(TypeError, () => create(false, 1));
}
{
  class Box {
    get twice() { return this.value * 2; }
    set twice(amount) { this.value = amount / 2; return "ignored"; }
  }
  const roundTrip = (box, amount) => [(box.twice = amount), box.twice + 1];
  warm(() => roundTrip(new Box(), 4));
  assertDeepEquals(roundTrip(new Box(), 0.5), [0.5, 1.5]);
  assertDeepEquals(roundTrip(new Box(), "6"), ["6", 7]);
}

// Exceptions cross inlined frames, before and after a guard has failed in them.
for (const throwsInWarmUp of [false, true]) {
  const run = Function(`
    let log;
    const check = (value) => { if (value * 2 < 0) throw value; return value; };
    const guarded = (value) => { try { return check(value); } finally { log += "f"; } };
    return (value) => {
      log = "";
      let progress = 1;
      try { guarded(value); progress = 2; } catch (thrown) { log += thrown; }
      return log + progress;
    };`)();
  warm((turn) => run(throwsInWarmUp && turn % 2 ? -1 : 1));
  assertDeepEquals([run(-1), run(-0.5), run(0.5)], ["f-11", "f-0.51", "f2"]);
}

// Coroutines are resumed into compiled code.
function* totals(start) {
  let total = start;
  try {
    for (;;) total += yield total;
  } finally {
    log = `closed at ${total}`;
  }
}
const running = totals(0);
assertEquals(warm(() => running.next(1)).value, 9);
assertDeepEquals([running.next(0.5).value, running.next("!").value, running.return(1).done, log], [9.5, "9.5!", true, "closed at 9.5!"]);

asyncTest(async () => {
  let total = 0;
  for (const step of [...Array(12).fill(1), 0.5, Promise.resolve("!"), { then: (_, reject) => reject("?") }]) {
    try {
      total += await step;
    } catch (reason) {
      total += reason;
    }
  }
  assertEquals(total, "12.5!?");
});

// Instructions that had never run when the function was compiled.
assertEquals(warmed((value) => { try { return JSON.parse(value); } catch { return "first"; } }, "1")("{"), "first");
assertEquals(warmed((callee, array, index) => { try { return callee(index) + array[index]; } catch { return callee.name; } }, () => { throw 0; })(increment, [5], 0), 6);
assertEquals(warmed((early, late) => { try { early(); return late(); } catch { return 0; } }, () => { throw 0; })(Date, () => 7), 7);
