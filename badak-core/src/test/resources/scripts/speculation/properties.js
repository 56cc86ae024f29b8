// Named access meets other shapes, wider fields, accessors and prototypes that change.
const getX = (object) => object.x;
const setX = (object, value) => { "use strict"; object.x = value; return object.x; };

assertEquals(warmed(getX, { x: 1 })({ y: 1, x: 2 }), 2);
assertEquals(warmed(getX, { x: 1 })({ get x() { return "got"; } }), "got");
assertEquals(warmed(getX, { x: 1 })(7), undefined);
assertThrows(TypeError, () => warmed(getX, { x: 1 })(undefined), "reading 'x'");
assertEquals(warmed(getX, Object.create(null))(Object.create({ x: "inherited" })), "inherited");
assertThrows(TypeError, () => warmed(setX, { x: 1 }, 2)(Object.freeze({ x: 1 }), 2));
assertEquals(warmed((object, key) => object[key], { x: 1, y: 2 }, "x")({ x: 1, y: 2 }, "y"), 2);
assertEquals(warmed((object, key) => object[key], { [Symbol.match]: 1 }, Symbol.match)({ [Symbol.match]: 1 }, Symbol.split), undefined);
assertDeepEquals(warmed((object, key) => ((object[key] ||= 5), object), { x: 1 }, "x")({ x: 0 }, { toString: () => "x" }), { x: 5 });
assertThrows(TypeError, () => warmed(({ x }) => x, { x: 1 })(null));

// Fields that hold doubles, and objects whose shapes go stale when a field widens.
{
  const make = (value) => ({ first: value, second: value });
  const add = (point, step) => (point.first += step);
  const early = Array.from({ length: 12 }, () => make(1));
  warm(() => add(make(1), 1));
  assertEquals(add(make(1), 0.5), 1.5);
  warm((turn) => assertEquals(add(early[turn], 0.25), 1.25));
  const doubles = warm(() => make(0.5));
  assertEquals(add(doubles, "!"), "0.5!");
  assertDeepEquals(make("text"), { first: "text", second: "text" });
  assertDeepEquals([early[0], early[11]], [make(1.25), make(1)].map((point) => ({ ...point, second: 1 })));
}
{
  // A copy of a double does not share its cell.
  const copy = (from) => { const to = { amount: from.amount }; to.amount += 0.5; return to; };
  const original = { amount: 0.25 };
  assertDeepEquals([warm(() => copy(original)).amount, original.amount], [0.75, 0.25]);
}

// A store may reach an object that was loaded from under another name.
for (const value of [1, 0.5]) {
  const one = { field: value };
  assertEquals(warmed((a, b, v) => { a.field = v; b.field = v + 1; return a.field; }, { ...one }, { ...one }, value)(one, one, value), value + 1);
}

/** Warms a use of an instance, changes its prototypes, and gives what the use then does. */
function afterChange(use, change) {
  const grandparent = { x: "far" };
  const parent = Object.create(grandparent);
  const copy = Function(`return ${use}`)();
  warm(() => copy(Object.create(parent), () => {}));
  return copy(Object.create(parent), () => change(parent, grandparent));
}
const loadTwice = (object, between) => { const old = object.x; between(); return `${old} ${object.x} ${object.absent}`; };
assertEquals(afterChange(loadTwice, (_, far) => (far.x = "new")), "far new undefined");
assertEquals(afterChange(loadTwice, (near) => (near.x = "near")), "far near undefined");
assertEquals(afterChange(loadTwice, (_, far) => delete far.x), "far undefined undefined");
assertEquals(afterChange(loadTwice, (_, far) => (far.absent = "added")), "far far added");
assertEquals(afterChange(loadTwice, (_, far) => Object.defineProperty(far, "x", { get: () => "got" })), "far got undefined");
assertEquals(afterChange(loadTwice, (near) => Object.setPrototypeOf(near, { x: "other" })), "far other undefined");
assertEquals(afterChange(loadTwice, (_, far) => Object.setPrototypeOf(far, new Proxy({}, { get: () => "trap" }))), "far far trap");

const addAfter = (object, between) => { between(); object.x = 1; object.y = 2; return Object.keys(object).join(); };
assertEquals(afterChange(addAfter, (near) => Object.defineProperty(near, "y", { set() {} })), "x");
assertEquals(afterChange(addAfter, (_, far) => Object.defineProperty(far, "y", { value: 0 })), "x");
assertEquals(afterChange(addAfter, (_, far) => Object.freeze(far)), "y");

{
  // The store that breaks the assumption is in the compiled function itself, and its object became a prototype late.
  const update = (target, heir, value) => { target.level = value; return heir.level; };
  const parent = { level: 0 };
  const heir = Object.create(parent);
  warm(() => update({ level: 0 }, heir, 1));
  warm((turn) => assertEquals(update(parent, heir, turn), turn));
}
{
  // More properties than fit in the object, and more shapes than fit in a cache.
  const grow = (o) => { o.a = 1; o.b = 2; o.c = 3; o.d = 4; o.e = 5; o.f = 6; o.g = 7; o.h = 8; o.i = 9; o.j = 10; return o; };
  assertEquals(Object.values(warm(() => grow({}))).join(""), "12345678910");
  assertDeepEquals(grow(Object.preventExtensions({})), {});
  const megamorphic = (object, value) => (object.x = value, object.x);
  warm(() => [..."abcdefgh"].forEach((key) => megamorphic({ [key]: 0, x: 0 }, 1)));
  assertEquals(megamorphic(Object.freeze({ x: "kept" }), 1), "kept");
  assertEquals(megamorphic({ set x(_) {} }, 1), undefined);
}
{
  const define = () => class { #secret = 1; static read(object) { return object.#secret; } };
  const [One, Other] = [define(), define()];
  warm(() => One.read(new One()));
  assertThrows(TypeError, () => Other.read(new One()));
  assertThrows(TypeError, () => One.read({}));
}
{
  class Base { name() { return "base"; } }
  class Derived extends Base { name() { return super.name(); } }
  const isBase = (value, Type = Base) => value instanceof Type;
  warm(() => isBase(new Derived()) && new Derived().name());
  assertEquals(isBase(new Proxy({}, { getPrototypeOf: () => Base.prototype })), true);
  assertEquals(isBase(new Base(), Derived), false);
  Object.setPrototypeOf(Derived.prototype, { name: () => "other" });
  assertDeepEquals([new Derived().name(), isBase(new Derived())], ["other", false]);
}
for (const change of [(Type) => (Type.prototype = {}), (Type) => Object.defineProperty(Type, Symbol.hasInstance, { value: () => false })]) {
  const Type = Function();
  const instance = new Type();
  const test = warmed((value, Type) => value instanceof Type, instance, Type);
  change(Type);
  assertEquals(test(instance, Type), false);
}
assertEquals(warmed((value, Type) => value instanceof Type, [], Array)([], Map), false);
assertThrows(TypeError, () => warmed((object) => { const { ...rest } = object; return rest; }, {})(null));
assertThrows(TypeError, () => warmed((object) => { const {} = object; }, {})(undefined));
