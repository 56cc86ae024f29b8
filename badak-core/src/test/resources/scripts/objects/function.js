// call, apply, bind and toString.

function list(...values) {
    return [this, ...values];
}

const receiver = {};
const values = [1, 2, 3, 4, 5, 6, 7, 8];
for (let count = 0; count <= values.length; count++) {
    const given = values.slice(0, count);
    assertDeepEquals(list.call(receiver, ...given), [receiver, ...given]);
    assertDeepEquals(list.apply(receiver, { ...given, length: count }), [receiver, ...given]);
    const bound = list.bind(receiver, ...given);
    assertDeepEquals(bound(), [receiver, ...given]);
    assertDeepEquals(bound("a"), [receiver, ...given, "a"]);
    assertDeepEquals(bound("a", "b"), [receiver, ...given, "a", "b"]);
    assertDeepEquals(bound("a", "b", "c"), [receiver, ...given, "a", "b", "c"]);
}
assertThrows(TypeError, () => list.apply(null, 1), "non-object");
assertThrows(RangeError, () => list.apply(null, { length: 2 ** 32 }), "Too many arguments");

function Point(x, y) {
    this.sum = x + y;
}
const Shifted = Point.bind(null, 1);
assertDeepEquals([Shifted.name, Shifted.length, new Shifted(2).sum], ["bound Point", 1, 3]);
assertTrue(new Point() instanceof Shifted);

assertEquals(String((a /* kept */) => a), "(a /* kept */) => a");
assertEquals(String(Object.keys), "function keys() { [native code] }");
assertEquals(String(Shifted), "function () { [native code] }");
assertEquals(String(Object.getOwnPropertyDescriptor(RegExp, "$&").get), "function () { [native code] }");

assertEquals(Point.caller, undefined);
assertThrows(TypeError, () => (() => {}).caller, "may not be accessed");
assertThrows(TypeError, () => function () { "use strict"; }.arguments, "may not be accessed");
