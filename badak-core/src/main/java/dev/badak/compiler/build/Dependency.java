package dev.badak.compiler.build;

import dev.badak.runtime.Assumption;
import dev.badak.runtime.GlobalCell;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Watch;
import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/** Something that the compiler saw in the heap, and relies on. */
public interface Dependency {
    /** On the script's thread: an assumption that keeps watch from now on, or null if the fact no longer holds. */
    @Nullable
    Assumption confirm();

    /** A watched object's property has this content, or with null is absent. */
    record Content(
            JSObject object, PropertyKey key, @Nullable Object content) implements Dependency {
        @Override
        public @Nullable Assumption confirm() {
            Watch watch = Watch.of(object);
            return watch != null && current() == content ? watch.unchanged(key) : null;
        }

        private @Nullable Object current() {
            if (key == Watch.PROTOTYPE) {
                return object.prototype;
            }
            return key == Watch.ELEMENTS ? object.elements : object.ownContent(key);
        }
    }

    record Global(GlobalCell cell, Object value) implements Dependency {
        @Override
        public @Nullable Assumption confirm() {
            return cell.value == value && !cell.isMutable() ? cell.constancy() : null;
        }
    }

    record Standing(Assumption assumption) implements Dependency {
        @Override
        public Assumption confirm() {
            return assumption;
        }
    }

    record OnlyClosure(Linkage linkage) implements Dependency {
        @Override
        public @Nullable Assumption confirm() {
            return linkage.closureCount == 1 ? linkage.onlyOneClosure() : null;
        }
    }
}
