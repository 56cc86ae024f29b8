package dev.badak.compiler.build;

import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.support.ArrayAccess;
import dev.badak.runtime.DoubleCell;
import dev.badak.runtime.Elements;
import dev.badak.runtime.Field;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Shape;
import dev.badak.runtime.Watch;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Keys;
import dev.badak.values.Null;
import dev.badak.values.PropertyKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads properties that a watch keeps constant. It changes no object, since the script is running meanwhile. */
final class Heap {
    /** The result for a property that no object in the chain has. */
    static final Object ABSENT = new Object();

    /** Only a call can change its answer, as is true of the slot that it is said to read. */
    private static final Routine HAS_NO_ELEMENTS =
            Routine.pure(ArrayAccess.class, "hasNoElements").touching(List.of(Slot.VALID));

    private final Assembler asm;

    Heap(Assembler asm) {
        this.asm = asm;
    }

    /**
     * The value or accessor that an object has or inherits, or {@link #ABSENT}. The code relies on it from here on. Null
     * where that cannot be promised.
     */
    @Nullable
    Object constantProperty(@Nullable JSObject object, PropertyKey key) {
        List<Dependency> facts = new ArrayList<>(2);
        Object content = lookUp(object, key, facts);
        if (content != null) {
            asm.assume(facts);
        }
        return content;
    }

    /** The same, but leaves it to the caller to assume the facts. */
    @Nullable
    Object lookUp(@Nullable JSObject object, PropertyKey key, List<Dependency> facts) {
        for (JSObject link = object; link != null; link = link.prototype) {
            Shape shape = link.shape;
            if (shape.isDictionary() || shape.intercepts(key) || !isStable(link, key)) {
                return null;
            }
            Field field = shape.find(key);
            Object content = field == null ? null : field.peek(link);
            facts.add(new Dependency.Content(link, key, content, field == null ? JSObject.ABSENT : field.attributes));
            if (field != null) {
                return content instanceof DoubleCell ? null : content;
            }
            if (!addPrototype(link, facts)) {
                return null;
            }
        }
        return ABSENT;
    }

    /** Whether an assignment creates an own property, given the facts of a lookup in the prototypes. */
    static boolean allowsShadowing(List<Dependency> facts) {
        return !(facts.get(facts.size() - 1) instanceof Dependency.Content found)
                || (found.attributes() & Attributes.WRITABLE) != 0;
    }

    /** The [[Prototype]] of a watched object, as a node. */
    @Nullable
    Node constantPrototype(JSObject object) {
        List<Dependency> facts = new ArrayList<>(1);
        JSObject prototype = object.prototype;
        if (!addPrototype(object, facts) || ((Dependency.Prototype) facts.get(0)).prototype() != prototype) {
            return null;
        }
        asm.assume(facts);
        return asm.reference(prototype == null ? Null.VALUE : prototype);
    }

    /** Whether an array's holes can be taken to inherit nothing. */
    boolean arraysInheritNoElements() {
        if (asm.realm == null) {
            asm.guard(asm.invoke(HAS_NO_ELEMENTS, asm.arrayPrototype()), "arrays inherit elements");
            return true;
        }
        List<Dependency> facts = new ArrayList<>(4);
        for (JSObject link = asm.realm.arrayPrototype; link != null; link = link.prototype) {
            if (link.elements != Elements.NONE
                    || link.shape.interceptsIndices()
                    || !isStable(link, Watch.ELEMENTS)
                    || !addPrototype(link, facts)) {
                return false;
            }
            facts.add(new Dependency.NoElements(link));
        }
        asm.assume(facts);
        return true;
    }

    private static boolean addPrototype(JSObject object, List<Dependency> facts) {
        facts.add(new Dependency.Prototype(object, object.prototype));
        return isStable(object, Watch.PROTOTYPE) && !object.shape.intercepts(Keys.PROTOTYPE);
    }

    private static boolean isStable(JSObject object, PropertyKey key) {
        Watch watch = Watch.peek(object);
        return watch != null && watch.isStable(key);
    }
}
