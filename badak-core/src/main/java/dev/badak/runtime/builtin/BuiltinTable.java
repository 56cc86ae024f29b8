package dev.badak.runtime.builtin;

import dev.badak.runtime.Realm;

/** The members of one intrinsic, shared by all realms. An {@code id} is a position in {@link #members}. */
public class BuiltinTable {
    public static final BuiltinTable EMPTY = new BuiltinTable(new Member[0]);

    public final Member[] members;

    protected BuiltinTable(Member[] members) {
        this.members = members;
    }

    /** Runs a member of fixed arity, {@link Data} members included. */
    public Object call(int id, Realm realm, Object self, Object a, Object b, Object c, Object d) {
        throw new IllegalArgumentException("no member of fixed arity at " + id);
    }

    public Object callVariadic(int id, Realm realm, Object self, Object[] arguments) {
        throw new IllegalArgumentException("no variadic member at " + id);
    }
}
