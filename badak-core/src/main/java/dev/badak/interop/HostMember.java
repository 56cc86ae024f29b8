package dev.badak.interop;

import dev.badak.runtime.Accessor;
import dev.badak.runtime.JSObject;
import dev.badak.values.PropertyKey;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One property of a {@link HostPrototype}, as all realms share it. */
interface HostMember {
    /** The value or {@link Accessor} for one realm. */
    Object contentFor(HostPrototype members);

    default boolean isAccessor() {
        return false;
    }

    /** A string. */
    record Text(String text) implements HostMember {
        @Override
        public Object contentFor(HostPrototype members) {
            return text;
        }
    }

    /** Another name for a member. */
    record Alias(PropertyKey key) implements HostMember {
        @Override
        public Object contentFor(HostPrototype members) {
            return members.get(key);
        }
    }

    /** A function that says why it cannot be called. */
    record Refused(String subject, String advice) implements HostMember {
        @Override
        public Object contentFor(HostPrototype members) {
            return new HostFunction(members.bridge, subject) {
                @Override
                public Object apply(Object self, Object[] arguments) {
                    throw InteropMessages.REFUSED.error(subject, advice);
                }
            };
        }
    }

    /** A field, a record component, or a bean's property. */
    record Property(@Nullable HostMember getter, @Nullable HostMember setter) implements HostMember {
        @Override
        public Object contentFor(HostPrototype members) {
            return new Accessor(
                    getter == null ? null : (JSObject) getter.contentFor(members),
                    setter == null ? null : (JSObject) setter.contentFor(members));
        }

        @Override
        public boolean isAccessor() {
            return true;
        }
    }

    /** A name that is a property when read and a method when called. Inline caches go straight to one or the other. */
    record Both(PropertyKey name, MemberTable.Aliases aliases) implements HostMember {
        @Override
        public Object contentFor(HostPrototype members) {
            Accessor property = (Accessor) members.ownContent(Objects.requireNonNull(aliases.property()));
            JSObject getter = new HostFunction(members.bridge, name.toString()) {
                @Override
                public Object apply(Object self, Object[] arguments) {
                    return members.isLoadingMethod()
                            ? members.get(aliases.method())
                            : Objects.requireNonNull(property).get(self);
                }
            };
            return new Accessor(getter, Objects.requireNonNull(property).setter());
        }

        @Override
        public boolean isAccessor() {
            return true;
        }
    }
}
