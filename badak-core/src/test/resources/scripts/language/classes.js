const order = [];
class Base {
  field = order.push("base field");
  constructor(...values) { order.push("base body"); this.values = values; this.target = new.target.name; }
  describe() { return "base"; }
  static make() { return new this(); }
}
class Derived extends Base {
  own = order.push("derived field");
  constructor() { order.push("before super"); (() => super(1, 2))(); order.push("after super"); }
  describe() { return "derived of " + super.describe(); }
  static make() { return super["make"](); }
}
class Implicit extends Base {}

const derived = Derived.make();
assertDeepEquals(order, ["before super", "base field", "base body", "derived field", "after super"]);
assertDeepEquals([derived.values, derived.target, derived.describe()], [[1, 2], "Derived", "derived of base"]);
assertDeepEquals(new Implicit(1, 2, 3, 4, 5).values, [1, 2, 3, 4, 5]);
assertDeepEquals(Object.keys(Base.prototype), []);

assertThrows(ReferenceError, () => new (class extends Base { constructor() { super(); super(); } })(),
  "Super constructor may only be called once");
assertThrows(TypeError, () => new (class extends Base { constructor() { try { return 1; } catch { super(); } } })(),
  "Derived constructors may only return object or undefined");
assertThrows(ReferenceError, () => new (class extends Base { constructor() {} })(), "Must call super");
assertThrows(TypeError, () => class extends 1 {}, "Class extends value 1 is not a constructor or null");

class Counter {
  static #made = 0;
  #count = 0;
  static { Counter.#made = 10; }
  constructor() { Counter.#made++; }
  get #twice() { return this.#count * 2; }
  set #twice(value) { this.#count = value / 2; }
  #bump() { return ++this.#count; }
  run() { this.#bump(); this.#twice += 4; return [this.#count, Counter.#made]; }
  static has(object) { return [#count in object, #bump in object]; }
  static overwrite(object) { object.#bump = 1; }
}
assertDeepEquals(new Counter().run(), [3, 11]);
assertDeepEquals([Counter.has(new Counter()), Counter.has({})], [[true, true], [false, false]]);
assertThrows(TypeError, () => Counter.overwrite(new Counter()), "Private method '#bump' is not writable");
assertThrows(TypeError, () => Counter.prototype.run.call({}));

// Each evaluation of a class has its own private names.
const [One, Two] = [1, 2].map(() => class { #x; static has(object) { return #x in object; } });
assertDeepEquals([One.has(new One()), One.has(new Two())], [true, false]);

// Names under computed keys.
const symbol = Symbol("s");
const named = { [symbol]: () => {}, ["c"]: class { static seen = this.name; }, get ["g"]() {} };
assertDeepEquals([named[symbol].name, named.c.seen, Object.getOwnPropertyDescriptor(named, "g").get.name], ["[s]", "c", "get g"]);

// A class is strict even in its keys.
assertThrows(TypeError, () => class { [(Object.freeze({}).x = 1)]() {} });
