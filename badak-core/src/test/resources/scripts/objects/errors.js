// Error objects, and V8's stack trace API.

const callers = (error) => error.stack.split("\n").slice(1).map((line) => line.trim().split(" ")[1]);

function inner(make) { const made = make(); return made; }
function outer(make) { const made = inner(make); return made; }

const error = outer(function create() { return new TypeError("first", { cause: 1 }); });
error.message = "second";
assertTrue(/^TypeError: first\n    at create \(.*errors\.js:8:48\)\n/.test(error.stack), error.stack);
assertDeepEquals(callers(error).slice(0, 3), ["create", "inner", "outer"]);
assertDeepEquals(Object.getOwnPropertyNames(error), ["stack", "message", "cause"]);
assertDeepEquals(Object.keys(error), []);
assertEquals(String(error), "TypeError: second");
assertDeepEquals([Error.isError(error), Error.isError(Error.prototype), Error.isError(new Proxy(error, {}))], [true, false, false]);

class Custom extends Error {
    constructor(below) {
        super("custom");
        this.name = "Custom";
        if (below) Error.captureStackTrace(this, below);
    }
}
assertEquals(callers(outer(function create() { return new Custom(); }))[0], "create");
assertEquals(callers(outer(() => new Custom(inner)))[0], "outer");
assertTrue(new Custom(Custom).stack.startsWith("Custom: custom\n"));
assertEquals(new Custom(outer).stack, "Custom: custom");

const plain = { name: "Plain", message: "text" };
outer(function capture() { Error.captureStackTrace(plain); });
assertTrue(plain.stack.startsWith("Plain: text\n    at capture ("), plain.stack);
assertThrows(TypeError, () => Error.captureStackTrace(Object.freeze({})));
assertThrows(TypeError, () => Error.captureStackTrace(Object.freeze(new Error())));

const nested = (depth) => (depth ? [nested(depth - 1)][0] : new Error("deep"));
assertEquals(callers(nested(50)).length, 10);
Error.stackTraceLimit = 0;
assertEquals(nested(50).stack, "Error: deep");
Error.stackTraceLimit = Infinity;
assertTrue(callers(nested(50)).length > 50);

Error.prepareStackTrace = (_, sites) => ({ sites, own: new Error("in the hook").stack });
const { sites, own } = outer(function create() { return new Error(); }).stack;
delete Error.prepareStackTrace;
assertDeepEquals([sites[1].getFunctionName(), sites[1].getLineNumber(), sites[1].isNative()], ["inner", 5, false]);
assertTrue(String(sites[0]).startsWith(`create (${sites[0].getFileName()}:`));
assertTrue(own.startsWith("Error: in the hook\n"));

assertDeepEquals(AggregateError(new Set([1, 2]), "both").errors, [1, 2]);
const suppressed = new SuppressedError(1, 2);
assertDeepEquals([suppressed.error, suppressed.suppressed, suppressed.message], [1, 2, ""]);
