package dev.badak.jsr223;

import dev.badak.runtime.Convert;
import dev.badak.runtime.NativeFunction;
import dev.badak.runtime.OuterScope;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.values.Undefined;
import java.util.List;
import javax.script.Bindings;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/** The names that a realm does not have itself: foreign bindings, the context's outer scopes, and print. */
final class ContextScope extends OuterScope {
    private static final String PRINT = "print";

    private final ScriptRealm owner;
    private @Nullable Print print;

    ContextScope(ScriptRealm owner) {
        super(owner.session.realm);
        this.owner = owner;
    }

    private @Nullable Bindings holderOf(String name) {
        Bindings inner = owner.foreign == null ? null : owner.foreign.bindings();
        if (inner != null && inner.containsKey(name)) {
            return inner;
        }
        ScriptContext context = owner.context();
        List<Integer> scopes = context.getScopes();
        for (int i = 0; i < scopes.size(); i++) {
            int scope = scopes.get(i);
            Bindings outer = scope == ScriptContext.ENGINE_SCOPE ? null : context.getBindings(scope);
            if (outer != null && !isOwn(outer) && outer.containsKey(name)) {
                return outer;
            }
        }
        return null;
    }

    private boolean isOwn(Bindings bindings) {
        return bindings instanceof GlobalBindings global && global.realm == owner;
    }

    @Nullable
    Object attribute(String name) {
        Bindings holder = holderOf(name);
        return holder == null ? null : holder.get(name);
    }

    @Override
    protected boolean has(String name) {
        return name.equals(PRINT) || holderOf(name) != null;
    }

    @Override
    protected @Nullable Object lookUp(String name) {
        Bindings holder = holderOf(name);
        if (holder != null) {
            return owner.bridge.toScript(holder.get(name));
        }
        if (!name.equals(PRINT)) {
            return null;
        }
        if (print == null) {
            print = new Print(owner.session.realm);
        }
        return print;
    }

    @Override
    public @Nullable Object inherit(String name) {
        Bindings holder = holderOf(name);
        if (holder == null) {
            return null;
        }
        Object value = holder.get(name);
        Object converted = owner.bridge.toScript(value);
        if (owner.foreign != null && holder == owner.foreign.bindings()) {
            owner.foreign.remember(name, value, converted);
        }
        return converted;
    }

    /** Writes its arguments as strings, with spaces between them, as a line. */
    private static final class Print extends NativeFunction {
        Print(Realm realm) {
            super(realm);
        }

        @Override
        protected int length() {
            return 1;
        }

        @Override
        public String name() {
            return PRINT;
        }

        @Override
        public Object apply(Object self, Object[] arguments) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < arguments.length; i++) {
                Strings.append(line.append(i == 0 ? "" : " "), Convert.toString(arguments[i]));
            }
            realm.print(line.append('\n').toString(), false);
            return Undefined.VALUE;
        }
    }
}
