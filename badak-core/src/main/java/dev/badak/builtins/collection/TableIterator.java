package dev.badak.builtins.collection;

import dev.badak.runtime.ArrayIterator.Yield;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.NativeIterator;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import org.jspecify.annotations.Nullable;

/** A Map Iterator or a Set Iterator. */
public final class TableIterator extends NativeIterator {
    private final Realm realm;
    private final Intrinsic kind;
    private final Yield yield;

    /** Null once it has ended, which is for good. */
    private OrderedTable.@Nullable Cursor cursor;

    TableIterator(Realm realm, Intrinsic kind, OrderedTable table, Yield yield) {
        super(realm.intrinsic(kind));
        this.realm = realm;
        this.kind = kind;
        this.yield = yield;
        this.cursor = table.cursor();
    }

    @Override
    public Intrinsic kind() {
        return kind;
    }

    @Override
    public @Nullable Object step() {
        OrderedTable.Cursor walk = cursor;
        Object key = walk == null ? null : walk.nextKey();
        if (walk == null || key == null) {
            cursor = null;
            return null;
        }
        if (yield == Yield.ENTRIES) {
            return JSArray.wrap(realm, new Object[] {key, walk.value()}, 2);
        }
        return yield == Yield.KEYS ? key : walk.value();
    }

    static JSObject next(Realm realm, Object self, Intrinsic kind) {
        if (self instanceof TableIterator iterator && iterator.kind == kind) {
            return iterator.next(realm);
        }
        throw CollectionMessages.wrongReceiver(String.valueOf(kind.toStringTag), "next", self);
    }
}
