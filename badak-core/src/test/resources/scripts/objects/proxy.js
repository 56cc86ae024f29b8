// Proxies: forwarding, invariants, revocation, and chains too deep for the stack.
"use strict";

const log = [];
const logging = new Proxy({}, {
    get: (_, trap) => (...given) => (log.push(trap), Reflect[trap](...given)),
});
function traps(action, target = { a: 1 }) {
    log.length = 0;
    action(new Proxy(target, logging));
    return log.join(" ");
}
assertEquals(traps((p) => p.a), "get");
assertEquals(traps((p) => (p[0] = 1)), "set getOwnPropertyDescriptor defineProperty");
assertEquals(traps((p) => "b" in Object.create(p)), "has");
assertEquals(traps((p) => delete p.a), "deleteProperty");
assertEquals(traps((p) => ({ ...p })), "ownKeys getOwnPropertyDescriptor get");
assertEquals(traps((p) => p instanceof Array), "getPrototypeOf");
assertEquals(traps((p) => Object.setPrototypeOf(p, null)), "setPrototypeOf");
assertEquals(traps(Object.freeze), "preventExtensions ownKeys getOwnPropertyDescriptor defineProperty");
assertEquals(traps(Object.isFrozen), "isExtensible");
assertEquals(traps((p) => p(), () => {}), "apply");
assertEquals(traps((p) => new p(), class {}), "construct get");

class Stamp extends class { constructor(object) { return object; } } {
    #mark = 1;
    static read = (object) => object.#mark;
}
assertEquals(traps((p) => assertEquals(Stamp.read(new Stamp(p)), 1)), "");

const lying = (trap, answer, target = Object.freeze({ a: 1 })) => new Proxy(target, { [trap]: () => answer });
assertThrows(TypeError, () => lying("get", 2).a, "another value");
assertThrows(TypeError, () => (lying("set", true).a = 2), "another value");
assertThrows(TypeError, () => "a" in lying("has", false), "cannot leave out 'a'");
assertThrows(TypeError, () => delete lying("deleteProperty", true).a, "cannot leave out 'a'");
assertThrows(TypeError, () => Object.keys(lying("ownKeys", ["a", "b"])), "cannot add 'b'");
assertThrows(TypeError, () => Object.keys(lying("ownKeys", ["0", "0"], {})), "twice");
assertThrows(TypeError, () => Object.keys(lying("ownKeys", [0], {})), "not a string or a symbol");
assertThrows(RangeError, () => Object.keys(lying("ownKeys", { length: 2 ** 40 }, {})), "more than");
assertThrows(TypeError, () => Object.hasOwn(lying("getOwnPropertyDescriptor", {}, {}), "a"), "configurable");
assertThrows(TypeError, () => Object.getPrototypeOf(lying("getPrototypeOf", null)), "another prototype");
assertThrows(TypeError, () => Object.isExtensible(lying("isExtensible", true)), "extensibility");
assertThrows(TypeError, () => lying("apply", 1, {})(), "not a function");

const { proxy, revoke } = Proxy.revocable(() => {}, {});
revoke();
assertEquals(typeof proxy, "function");
assertThrows(TypeError, proxy, "revoked");
assertThrows(TypeError, () => Array.isArray(proxy), "revoked");

function wrapped(layers, wrap) {
    let result = function () { return "reached"; };
    for (let i = 0; i < layers; i++) result = wrap(result);
    return result;
}
const inProxy = (f) => new Proxy(f, {});
const inBound = (f) => f.bind();
for (const wrap of [inProxy, inBound]) {
    assertEquals(wrapped(10000, wrap)(), "reached");
    assertThrows(RangeError, wrapped(10001, wrap), "call stack");
}
const proxies = wrapped(100000, inProxy);
const bound = wrapped(100000, inBound);
const uses = [(f) => f(), (f) => new f(), (f) => ({}) instanceof f];
for (const use of uses) assertThrows(RangeError, () => use(bound), "call stack");
for (const use of [...uses, (p) => p.a, Reflect.ownKeys, Array.isArray, Object.getPrototypeOf, Object.freeze]) {
    assertThrows(RangeError, () => use(proxies), "call stack");
}
const loop = {};
Object.setPrototypeOf(loop, new Proxy(loop, {}));
assertThrows(RangeError, () => loop.missing, "call stack");
assertThrows(RangeError, () => wrapped(100000, (handler) => new Proxy({}, handler)).a, "call stack");
