package dev.badak.runtime;

import dev.badak.runtime.builtin.BuiltinTable;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.Member;
import dev.badak.values.OutOfLine;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** A function whose body is a member of a {@link BuiltinTable}. */
public final class BuiltinFunction extends NativeFunction {
    public final Intrinsic owner;
    public final Member member;
    private final BuiltinTable table;
    private final int id;
    private final boolean variadic;
    private final boolean constructor;

    BuiltinFunction(Realm realm, IntrinsicLayout layout, int id) {
        this(SHAPE, realm.functionPrototype, realm, layout, id);
    }

    BuiltinFunction(Shape shape, @Nullable JSObject prototype, Realm realm, IntrinsicLayout layout, int id) {
        super(shape, prototype, realm);
        this.owner = layout.intrinsic;
        this.table = layout.table;
        this.id = id;
        this.member = table.members[id];
        this.variadic = member.arity() == Member.VARIADIC;
        this.constructor = member.kind() == Member.Kind.CONSTRUCTOR;
    }

    /** Whether the value is this method or getter, of any realm. The name is a string constant. */
    public static boolean is(@Nullable Object value, Intrinsic owner, String name) {
        return value instanceof BuiltinFunction function
                && function.owner == owner
                && function.member.name().equals(name);
    }

    @Override
    protected int length() {
        return member.length();
    }

    @Override
    public String name() {
        if (constructor) {
            return owner.displayName;
        }
        String prefix =
                member.kind() == Member.Kind.GETTER ? "get " : member.kind() == Member.Kind.SETTER ? "set " : "";
        return prefix + nameFor(IntrinsicLayout.keyOf(member));
    }

    @Override
    public boolean isConstructor() {
        return constructor;
    }

    @Override
    public Object call(Object self) {
        Object none = Undefined.VALUE;
        return run(receiver(self), variadic ? NO_VALUES : null, none, none, none, none);
    }

    @Override
    public Object call(Object self, Object a) {
        Object none = Undefined.VALUE;
        return run(receiver(self), variadic ? new Object[] {a} : null, a, none, none, none);
    }

    @Override
    public Object call(Object self, Object a, Object b) {
        return run(receiver(self), variadic ? new Object[] {a, b} : null, a, b, Undefined.VALUE, Undefined.VALUE);
    }

    @Override
    public Object call(Object self, Object a, Object b, Object c) {
        return run(receiver(self), variadic ? new Object[] {a, b, c} : null, a, b, c, Undefined.VALUE);
    }

    @Override
    public Object apply(Object self, Object[] arguments) {
        return spread(receiver(self), arguments);
    }

    @Override
    public JSObject construct(Object[] arguments, JSObject newTarget) {
        return constructor ? (JSObject) spread(newTarget, arguments) : super.construct(arguments, newTarget);
    }

    /** A constructor's body takes new.target in the receiver's place. */
    private Object receiver(Object self) {
        return constructor ? Undefined.VALUE : self;
    }

    private Object spread(Object self, Object[] all) {
        return run(
                self,
                variadic ? all : null,
                Calls.argument(all, 0),
                Calls.argument(all, 1),
                Calls.argument(all, 2),
                Calls.argument(all, 3));
    }

    @OutOfLine
    private Object run(Object self, Object @Nullable [] all, Object a, Object b, Object c, Object d) {
        realm.agent.poll();
        int level = realm.hasSiblings ? realm.agent.enter(CodeRegistry.NATIVE, realm) : -1;
        try {
            Object result =
                    all != null ? table.callVariadic(id, realm, self, all) : table.call(id, realm, self, a, b, c, d);
            AllocationSampler sampler = realm.agent.sampler;
            if (sampler != null) {
                AllocationSampler.result(result, self, sampler);
            }
            return result;
        } catch (StackOverflowError overflow) {
            throw JSException.of(overflow);
        } finally {
            if (level >= 0) {
                realm.agent.leave(level);
            }
        }
    }
}
