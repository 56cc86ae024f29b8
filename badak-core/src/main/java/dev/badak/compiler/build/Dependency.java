package dev.badak.compiler.build;

import dev.badak.runtime.Assumption;
import dev.badak.runtime.Elements;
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

    private static @Nullable Assumption watch(JSObject object, PropertyKey key, boolean holds) {
        Watch watch = Watch.of(object);
        return watch != null && holds ? watch.unchanged(key) : null;
    }

    /** A watched object's property has this content and these attributes, or with null is absent. */
    record Content(
            JSObject object, PropertyKey key, @Nullable Object content, int attributes) implements Dependency {
        @Override
        public @Nullable Assumption confirm() {
            return watch(object, key, object.ownContent(key) == content && object.ownAttributes(key) == attributes);
        }
    }

    record Prototype(JSObject object, @Nullable JSObject prototype) implements Dependency {
        @Override
        public @Nullable Assumption confirm() {
            return watch(object, Watch.PROTOTYPE, object.prototype == prototype);
        }
    }

    record NoElements(JSObject object) implements Dependency {
        @Override
        public @Nullable Assumption confirm() {
            return watch(object, Watch.ELEMENTS, object.elements == Elements.NONE);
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
