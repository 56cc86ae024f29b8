package dev.badak.builtins.collection;

import dev.badak.runtime.ArrayIterator.Yield;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Keys;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-set-prototype-object">Set.prototype</a>. */
@MembersOf(Intrinsic.SET_PROTOTYPE)
public final class SetPrototype {
    private SetPrototype() {}

    private static JSSet thisSet(Object self, String method) {
        if (self instanceof JSSet set) {
            return set;
        }
        throw CollectionMessages.wrongReceiver("Set", method, self);
    }

    @Method
    public static JSSet add(Realm realm, Object self, Object value) {
        JSSet set = thisSet(self, "add");
        set.add(value);
        return set;
    }

    @Method
    public static void clear(Realm realm, Object self) {
        thisSet(self, "clear").clear();
    }

    @Method
    public static boolean delete(Realm realm, Object self, Object value) {
        return thisSet(self, "delete").remove(value);
    }

    @Method
    public static JSSet difference(Realm realm, Object self, Object argument) {
        JSSet set = thisSet(self, "difference");
        SetRecord other = new SetRecord(realm, argument, "difference");
        JSSet result = set.copy(realm);
        other.markShared(result, result, false);
        return result;
    }

    @Method
    public static TableIterator entries(Realm realm, Object self) {
        return new TableIterator(realm, Intrinsic.SET_ITERATOR_PROTOTYPE, thisSet(self, "entries"), Yield.ENTRIES);
    }

    @Method(length = 1)
    public static void forEach(Realm realm, Object self, Object callback, Object thisArgument) {
        thisSet(self, "forEach").forEach(callback, thisArgument, realm.agent);
    }

    @Method
    public static boolean has(Realm realm, Object self, Object value) {
        return thisSet(self, "has").has(value);
    }

    @Method
    public static JSSet intersection(Realm realm, Object self, Object argument) {
        JSSet set = thisSet(self, "intersection");
        SetRecord other = new SetRecord(realm, argument, "intersection");
        JSSet result = JSSet.empty(realm);
        other.markShared(set, result, true);
        return result;
    }

    @Method
    public static boolean isDisjointFrom(Realm realm, Object self, Object argument) {
        JSSet set = thisSet(self, "isDisjointFrom");
        SetRecord other = new SetRecord(realm, argument, "isDisjointFrom");
        return set.size() <= other.size ? other.answersForAll(set, false) : other.allKeysIn(set, false);
    }

    @Method
    public static boolean isSubsetOf(Realm realm, Object self, Object argument) {
        JSSet set = thisSet(self, "isSubsetOf");
        SetRecord other = new SetRecord(realm, argument, "isSubsetOf");
        return set.size() <= other.size && other.answersForAll(set, true);
    }

    @Method
    public static boolean isSupersetOf(Realm realm, Object self, Object argument) {
        JSSet set = thisSet(self, "isSupersetOf");
        SetRecord other = new SetRecord(realm, argument, "isSupersetOf");
        return set.size() >= other.size && other.allKeysIn(set, true);
    }

    @Data
    public static Object keys(Realm realm) {
        return realm.original(Intrinsic.SET_PROTOTYPE, Keys.VALUES);
    }

    @Getter
    public static int size(Realm realm, Object self) {
        return thisSet(self, "size").size();
    }

    @Method
    public static JSSet symmetricDifference(Realm realm, Object self, Object argument) {
        JSSet set = thisSet(self, "symmetricDifference");
        SetRecord other = new SetRecord(realm, argument, "symmetricDifference");
        IteratorRecord keys = other.openKeys();
        JSSet result = set.copy(realm);
        for (Object value; (value = other.next(keys)) != null; ) {
            result.mark(value, !set.has(value));
        }
        return result;
    }

    @Method
    public static JSSet union(Realm realm, Object self, Object argument) {
        JSSet set = thisSet(self, "union");
        SetRecord other = new SetRecord(realm, argument, "union");
        IteratorRecord keys = other.openKeys();
        JSSet result = set.copy(realm);
        for (Object value; (value = other.next(keys)) != null; ) {
            result.add(value);
        }
        return result;
    }

    @Method
    public static TableIterator values(Realm realm, Object self) {
        return new TableIterator(realm, Intrinsic.SET_ITERATOR_PROTOTYPE, thisSet(self, "values"), Yield.KEYS);
    }

    @Data(name = "@@iterator")
    public static Object iterator(Realm realm) {
        return keys(realm);
    }
}
