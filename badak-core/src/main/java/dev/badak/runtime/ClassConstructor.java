package dev.badak.runtime;

import org.jspecify.annotations.Nullable;

/** The closure of a class. Only {@code new} runs it. */
public final class ClassConstructor extends Closure {
    ClassConstructor(Shape shape, JSObject prototype, Linkage linkage, @Nullable Object[] scope) {
        super(shape, prototype, linkage, scope);
    }

    @Override
    public Object call(Object self) {
        return apply(self, NO_VALUES);
    }

    @Override
    public Object call(Object self, Object a) {
        return call(self);
    }

    @Override
    public Object call(Object self, Object a, Object b) {
        return call(self);
    }

    @Override
    public Object call(Object self, Object a, Object b, Object c) {
        return call(self);
    }

    @Override
    public Object call(Object self, Object a, Object b, Object c, Object d) {
        return call(self);
    }

    @Override
    public Object apply(Object self, Object[] arguments) {
        // The error belongs to the class's realm.
        int level = linkage.agent.enter(CodeRegistry.NATIVE, linkage.realm);
        try {
            throw Messages.CLASS_WITHOUT_NEW.error(template().name);
        } finally {
            linkage.agent.leave(level);
        }
    }
}
