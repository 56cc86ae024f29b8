// Runs seeded random operations on real objects and on a simple model of them, and compares the two after each step.
// The keys are many enough to reach dictionaries and sparse elements, and the values change each field's storage.
"use strict";

let state = 20240229;
const below = (limit) => (state = (Math.imul(state, 1103515245) + 12345) >>> 0, (state >>> 8) % limit);
const pick = (items) => items[below(items.length)];

const NAMES = Array.from({ length: 60 }, (_, i) => "k" + i);
const INDICES = ["0", "1", "2", "3", "4", "9", "700", "5000", "4294967294"];
const SYMBOLS = [Symbol("a"), Symbol("b")];
const KEY_SETS = [
    NAMES.slice(0, 4),
    [...NAMES.slice(0, 9), ...SYMBOLS, "-1", "4294967295"],
    NAMES,
    INDICES.slice(0, 6),
    [...NAMES.slice(0, 3), ...INDICES, SYMBOLS[0]],
];
const VALUES = [0, 1, 7, -2147483648, 0.5, 2.25, -0, NaN, "text", undefined, null, SYMBOLS];
const GETTERS = [undefined, () => 42, () => "got"];
const SETTERS = [undefined, (value) => {}];
const FIELDS = ["value", "writable", "get", "set", "enumerable", "configurable"];
const MAKERS = [
    () => ({}),
    () => ({ k0: 1, k1: 2 }),
    () => Object.create(null),
    () => [],
    () => [1, 2, , 4],
    () => [0.5, 1.5],
    () => () => {},
    () => new Error(),
    () => new Proxy({}, {}),
    () => (function () { return arguments; })(1, 2),
];

const isIndex = (key) => typeof key === "string" && String(key >>> 0) === key && key !== "4294967295";
const isAccessor = (descriptor) => "get" in descriptor || "set" in descriptor;
const plain = (value) => ({ value, writable: true, enumerable: true, configurable: true });

class Model {
    parent = null;
    extensible = true;
    properties = new Map();

    constructor(real) {
        this.real = real;
        this.length = Array.isArray(real) ? Reflect.getOwnPropertyDescriptor(real, "length") : null;
        for (const key of Reflect.ownKeys(real)) {
            this.properties.set(key, (key === "length" && this.length) || Reflect.getOwnPropertyDescriptor(real, key));
        }
    }

    keys() {
        const all = [...this.properties.keys()];
        return [
            ...all.filter(isIndex).sort((a, b) => a - b),
            ...all.filter((key) => typeof key === "string" && !isIndex(key)),
            ...all.filter((key) => typeof key === "symbol"),
        ];
    }

    enumerableKeys() {
        return this.keys().filter((key) => this.properties.get(key).enumerable);
    }

    find(key) {
        return this.properties.get(key) ?? this.parent?.find(key);
    }

    get(key) {
        const found = this.find(key);
        return found?.get ? found.get() : found?.value;
    }

    set(key, value) {
        const found = this.find(key);
        if (found && !found.writable) return found.set !== undefined;
        return this.define(key, this.properties.has(key) ? { value } : plain(value));
    }

    define(key, change) {
        const old = this.properties.get(key);
        if (!old && !this.extensible) return false;
        const accessor = isAccessor(change) || (!!old && isAccessor(old) && !("value" in change || "writable" in change));
        const next = {
            ...(accessor ? { get: old?.get, set: old?.set } : { value: old?.value, writable: !!old?.writable }),
            enumerable: !!old?.enumerable,
            configurable: !!old?.configurable,
            ...change,
        };
        if (old && !old.configurable) {
            const fixed = old.writable && !accessor ? ["enumerable", "configurable"] : FIELDS;
            if (fixed.some((field) => !Object.is(old[field], next[field]))) return false;
        }
        if (this.length && isIndex(key)) this.length.value = Math.max(this.length.value, Number(key) + 1);
        this.properties.set(key, next);
        return true;
    }

    delete(key) {
        if (this.properties.get(key)?.configurable === false) return false;
        this.properties.delete(key);
        return true;
    }

    restrict(frozen) {
        this.extensible = false;
        for (const descriptor of this.properties.values()) {
            descriptor.configurable = false;
            if (frozen && descriptor.writable) descriptor.writable = false;
        }
    }

    setParent(parent) {
        if (parent === this.parent) return true;
        for (let link = parent; link; link = link.parent) if (link === this) return false;
        if (this.extensible) this.parent = parent;
        return this.extensible;
    }
}

let place = "";

function same(actual, expected, what, key = "") {
    if (!Object.is(actual, expected)) {
        throw new Error(`${place}: ${what} ${String(key)} is ${String(actual)}, not ${String(expected)}`);
    }
}

function sameList(actual, expected, what) {
    same(actual.length, expected.length, "the length of", what);
    expected.forEach((item, i) => same(actual[i], item, what, i));
}

function compare(model, keys) {
    const { real } = model;
    sameList(Reflect.ownKeys(real), model.keys(), "keys");
    for (const [key, expected] of model.properties) {
        const actual = Reflect.getOwnPropertyDescriptor(real, key);
        for (const field of FIELDS) same(actual[field], expected[field], field + " of", key);
    }
    for (const key of keys) {
        same(real[isIndex(key) ? Number(key) : key], model.get(key), "property", key);
        same(key in real, model.find(key) !== undefined, "presence of", key);
    }
    same(real.k0, model.get("k0"), "k0");
    same(real.k1, model.get("k1"), "k1");
    same(Object.isExtensible(real), model.extensible, "extensibility");
    const enumerable = model.enumerableKeys();
    const names = enumerable.filter((key) => typeof key === "string");
    sameList(Object.keys(real), names, "Object.keys");
    sameList(Object.values(real), names.map((key) => model.get(key)), "Object.values");
    const copy = below(2) ? { ...real } : Object.assign({}, real);
    sameList(Reflect.ownKeys(copy), enumerable, "copied keys");
    for (const key of enumerable) same(copy[key], model.get(key), "copy of", key);
}

function succeeds(action) {
    try {
        action();
        return true;
    } catch (error) {
        if (error instanceof TypeError) return false;
        throw error;
    }
}

function randomChange() {
    const choices = below(3) ? { value: VALUES, writable: [true, false] } : { get: GETTERS, set: SETTERS };
    choices.enumerable = [true, false];
    choices.configurable = [true, true, true, false];
    const change = {};
    for (const field in choices) if (below(4)) change[field] = pick(choices[field]);
    return change;
}

function step(model, others, keys) {
    const { real } = model;
    const key = pick(keys);
    const value = pick(VALUES);
    const roll = below(100);
    if (roll < 45) {
        same(succeeds(() => (real[isIndex(key) ? Number(key) : key] = value)), model.set(key, value), "store to", key);
    } else if (roll < 55) {
        same(succeeds(() => (real.k0 = value)), model.set("k0", value), "store to k0");
    } else if (roll < 60) {
        same(succeeds(() => (real.k1 = value)), model.set("k1", value), "store to k1");
    } else if (roll < 63 && model.extensible) {
        for (const each of keys) same(Reflect.set(real, each, value), model.set(each, value), "store to", each);
    } else if (roll < 77) {
        same(Reflect.deleteProperty(real, key), model.delete(key), "deletion of", key);
    } else if (roll < 91) {
        const change = randomChange();
        same(Reflect.defineProperty(real, key, change), model.define(key, change), "definition of", key);
    } else if (roll < 97) {
        const parent = pick(others);
        same(Reflect.setPrototypeOf(real, parent.real), model.setParent(parent), "setting the prototype");
    } else if (roll === 97) {
        Object.preventExtensions(real);
        model.extensible = false;
    } else {
        (roll === 98 ? Object.seal : Object.freeze)(real);
        model.restrict(roll === 99);
    }
}

for (let round = 0; round < 150; round++) {
    const keys = KEY_SETS[round % KEY_SETS.length];
    // A proxy could close a cycle of prototypes, so only the first object may be one, and none inherits from that.
    const models = [new Model(pick(MAKERS)()), new Model(pick(MAKERS.slice(0, 8))()), new Model({})];
    for (let turn = 0; turn < 40; turn++) {
        place = `round ${round}, turn ${turn}`;
        step(pick(models), models.slice(1), keys);
        compare(pick(models), keys);
    }
    for (const model of models) compare(model, keys);
}
