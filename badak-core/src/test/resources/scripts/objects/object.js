// Object's functions where their short cuts end: getters that change the source, setters, frozen and shared layouts.
"use strict";

const symbol = Symbol("s");
for (const copy of [(source) => ({ ...source }), (source) => Object.assign({}, source)]) {
    // The second and third copies meet a layout that has come to expect fractions.
    for (const value of [1, 0.5, "text"]) {
        const source = { first: value, b: 2, c: 3, d: 4, e: 5, f: 6, last: 7 };
        const clone = copy(source);
        assertDeepEquals(clone, source);
        clone.first = clone.last = 1.5;
        assertEquals(source.first, value);
        assertEquals(source.last, 7);
    }
    const order = [];
    const changing = {
        get [symbol]() { return order.push("symbol"); },
        get a() {
            delete this.b;
            Object.defineProperty(this, "c", { enumerable: false });
            this.d = this.added = "new";
            return order.push("a");
        },
        b: 1, c: 2, d: 3,
    };
    assertDeepEquals(copy(changing), { a: 1, d: "new", [symbol]: 2 });
    assertDeepEquals(copy("ab"), { 0: "a", 1: "b" });
    assertEquals(Object.isFrozen(copy(Object.freeze({ a: 1 }))), false);
    assertDeepEquals(copy(new (class { #hidden = 1; shown = 2; })()), { shown: 2 });
}

let stored;
assertDeepEquals(Object.keys(Object.assign(Object.create({ set a(value) { stored = value; } }), { a: 1, b: 2 })), ["b"]);
assertEquals(stored, 1);
assertThrows(TypeError, () => Object.assign(Object.freeze({}), { a: 1 }), "not extensible");
assertThrows(TypeError, () => Object.assign(Object.create(Object.freeze({ a: 0 })), { a: 1 }), "read only");
assertEquals(Object.getPrototypeOf(Object.assign({}, { ["__proto__"]: null })), null);
assertEquals(Object.getPrototypeOf({ ...{ ["__proto__"]: null } }), Object.prototype);

assertDeepEquals(Object.entries({ b: 1, 2: "x", 1: "y", [symbol]: 0 }), [["1", "y"], ["2", "x"], ["b", 1]]);
assertDeepEquals(Object.fromEntries(new Map([["a", 1], [symbol, 2]])), { a: 1, [symbol]: 2 });
assertDeepEquals(Object.groupBy([1, 2, 3], (n) => (n % 2 ? "odd" : "even")), { __proto__: null, odd: [1, 3], even: [2] });
assertDeepEquals(Object.getOwnPropertySymbols({ a: 1, [symbol]: 2 }), [symbol]);
assertDeepEquals(Object.getOwnPropertyNames([7]), ["0", "length"]);
assertDeepEquals(Object.getOwnPropertyDescriptors(Object.create(null, { a: { value: 1 } })), {
    a: { value: 1, writable: false, enumerable: false, configurable: false },
});
assertThrows(TypeError, () => Object.defineProperty({}, "a", { get() {}, value: 1 }), "Invalid property descriptor");
assertThrows(TypeError, () => Object.defineProperty({}, "a", { get: 1 }), "Getter must be a function");

const frozen = Object.freeze([1, , 2.5]);
assertThrows(TypeError, () => (frozen[0] = 0), "read only");
assertThrows(TypeError, () => frozen.push(0));
assertThrows(TypeError, () => frozen.sort());
assertDeepEquals(frozen.map((n) => n * 2), [2, , 5]);
const sealed = Object.seal([1, 2]);
sealed[0] = "changed";
assertThrows(TypeError, () => (sealed.length = 0));
assertDeepEquals(sealed, ["changed", 2]);
assertDeepEquals([Object.isSealed(sealed), Object.isFrozen(sealed), Object.isFrozen(frozen)], [true, false, true]);

const parent = {};
assertThrows(TypeError, () => Object.setPrototypeOf(parent, Object.create(parent)), "Cyclic");
assertThrows(TypeError, () => (Object.prototype.__proto__ = Object.create(null)));
parent.__defineGetter__("a", Date.now);
assertEquals(Object.create(parent).__lookupGetter__("a"), Date.now);

const tagged = {
    Undefined: undefined, Null: null, Object: {}, Array: new Proxy([], {}), Function: new Proxy(class {}, {}),
    String: "", Number: 1, Boolean: Object(true), Symbol: symbol, BigInt: 1n, Date: new Date(0), RegExp: /a/,
    Error: new RangeError(), Arguments: (function () { return arguments; })(), Map: new Map(),
    Custom: { [Symbol.toStringTag]: "Custom" },
};
for (const tag in tagged) assertEquals(Object.prototype.toString.call(tagged[tag]), `[object ${tag}]`);

assertEquals(Symbol.for("key"), Symbol.for("k" + "ey"));
assertDeepEquals([Symbol.keyFor(Symbol.for("")), Symbol.keyFor(symbol), Symbol().description], ["", undefined, undefined]);
assertThrows(TypeError, () => new Symbol(), "not a constructor");
assertThrows(TypeError, () => (globalThis.undefined = 1), "read only");
