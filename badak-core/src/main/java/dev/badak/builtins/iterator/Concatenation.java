package dev.badak.builtins.iterator;

import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.values.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of {@code Iterator.concat}. It opens each iterable only when it gets there. */
final class Concatenation extends IteratorHelper {
    private final Object[] iterables;
    private final JSObject[] methods;
    private int opened;
    private @Nullable IteratorRecord current;

    Concatenation(Realm realm, Object[] iterables) {
        super(realm);
        this.iterables = iterables;
        this.methods = new JSObject[iterables.length];
        for (int i = 0; i < iterables.length; i++) {
            JSObject method = Properties.getMethod(Properties.requireObject(iterables[i]), Symbol.ITERATOR);
            if (method == null) {
                throw Messages.NOT_ITERABLE.error(iterables[i]);
            }
            methods[i] = method;
        }
    }

    @Override
    @Nullable
    Object advance() {
        Object value = current == null ? null : current.step();
        for (; value == null && opened < iterables.length; opened++) {
            current = IteratorRecord.open(realm, iterables[opened], methods[opened]);
            value = current.step();
        }
        return value;
    }

    @Override
    List<IteratorRecord> sources() {
        return current == null ? List.of() : List.of(current);
    }
}
