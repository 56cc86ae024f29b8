package dev.badak.interop;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.values.Undefined;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A function for which Java asked no type. Unlike other maps, it equals only a view of the same function. */
final class ScriptFunction extends ScriptMap implements Function<@Nullable Object, @Nullable Object> {
    ScriptFunction(Bridge bridge, JSObject function) {
        super(bridge, function);
    }

    @Override
    public @Nullable Object apply(@Nullable Object argument) {
        return bridge.gate.<@Nullable Object>enter(
                () -> bridge.toJava(object.call(Undefined.VALUE, bridge.toScript(argument))));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScriptFunction function && function.object == object;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(object);
    }

    @Override
    public String toString() {
        return bridge.gate.enter(() -> Convert.toString(object));
    }
}
