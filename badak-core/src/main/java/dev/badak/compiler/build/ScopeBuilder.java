package dev.badak.compiler.build;

import dev.badak.compiler.ir.ArrayKind;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.support.Values;
import dev.badak.interpreter.Scopes;
import dev.badak.runtime.GlobalCell;
import dev.badak.runtime.ImportBinding;
import dev.badak.runtime.Linkage;
import dev.badak.values.Undefined;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Captured and global variables. Scopes that only one closure ever saw are constants, and so are their stable slots. */
final class ScopeBuilder {
    private static final Routine LOAD_GLOBAL = Routine.call(Scopes.class, "loadGlobal");
    private static final Routine STORE_GLOBAL = Routine.call(Linkage.class, "storeGlobal");
    private static final Routine IMPORTED_VALUE = Routine.call(ImportBinding.class, "value");
    private static final Routine REQUIRE_INITIALIZED = Routine.call(Values.class, "requireInitialized");

    private final Assembler asm;

    /** How many scopes are around a scope, where that is known. */
    private final Map<Node, Integer> depths = new HashMap<>();

    ScopeBuilder(Assembler asm) {
        this.asm = asm;
    }

    Node setDepth(Node scope, @Nullable Integer depth) {
        if (depth != null) {
            depths.put(scope, depth);
        }
        return scope;
    }

    Node inheritDepth(Node phi, Node input) {
        return setDepth(phi, depths.get(input));
    }

    private Node withDepth(Node scope, Node relative, int difference) {
        Integer depth = depths.get(relative);
        return setDepth(scope, depth == null ? null : depth + difference);
    }

    Node scopeOf(Node closure, @Nullable Linkage linkage) {
        return setDepth(asm.load(Slot.CLOSURE_SCOPE, closure), linkage == null ? null : linkage.scopeDepth());
    }

    Node parent(Node scope) {
        return withDepth(asm.load(Slot.scope(0), scope, Object[].class), scope, -1);
    }

    Node push(Node parent, int length) {
        Node[] slots = new Node[length];
        Arrays.fill(slots, asm.reference(null));
        slots[0] = parent;
        return withDepth(asm.allocated(asm.add(Operation.NEW_ARRAY, ArrayKind.SLOTS, slots)), parent, 1);
    }

    Node copy(Node scope, int length) {
        Node[] slots = new Node[length];
        slots[0] = parent(scope);
        for (int i = 1; i < length; i++) {
            slots[i] = asm.load(Slot.scope(i), scope);
        }
        return withDepth(asm.allocated(asm.add(Operation.NEW_ARRAY, ArrayKind.SLOTS, slots)), scope, 0);
    }

    private Node outer(Node scope, int level) {
        Integer depth = depths.get(scope);
        if (depth != null && !scope.isConstant()) {
            for (Linkage owner = asm.function.linkage; owner != null; owner = owner.parent) {
                @Nullable Object[] only = owner.onlyScope();
                if (only != null && owner.scopeDepth() >= depth - level) {
                    asm.assume(List.of(new Dependency.OnlyClosure(owner)));
                    return ascend(asm.reference(only), owner.scopeDepth() - (depth - level));
                }
            }
        }
        return ascend(scope, level);
    }

    private Node ascend(Node scope, int levels) {
        Node result = scope;
        for (int i = 0; i < levels; i++) {
            result = parent(result);
        }
        return result;
    }

    Node load(Node scope, int level, int slot, boolean stable) {
        Node holder = outer(scope, level);
        if (stable && holder.constant() instanceof Object[] slots) {
            Object value = slots[slot];
            if (value != null && value != Undefined.VALUE) {
                return asm.reference(value);
            }
        }
        return asm.load(Slot.scope(slot), holder);
    }

    void store(Node scope, int level, int slot, Node value) {
        asm.store(Slot.scope(slot), outer(scope, level), value);
    }

    Node loadImport(Node binding) {
        return binding.constant() instanceof ImportBinding known
                ? asm.load(Slot.scope(known.slot()), asm.reference(known.scope()))
                : asm.invoke(IMPORTED_VALUE, binding);
    }

    void checkInitialized(Node value, Object name) {
        if (asm.function.isDistrusted()) {
            asm.invoke(REQUIRE_INITIALIZED, value, asm.reference(name));
        } else {
            asm.guardPresent(value, "a variable is not initialised");
        }
    }

    Node loadGlobal(int keyIndex, boolean unboundIsUndefined) {
        GlobalCell cell = cell(keyIndex);
        Object value = cell == null ? null : cell.value;
        if (cell == null || value == null) {
            Node linkage = asm.function.linkageNode();
            return asm.invoke(LOAD_GLOBAL, linkage, asm.constant(keyIndex), asm.graph.constant(unboundIsUndefined));
        }
        if (!cell.isMutable() && value != Undefined.VALUE) {
            asm.assume(List.of(new Dependency.Global(cell, value)));
            return asm.reference(value);
        }
        return currentValue(cell);
    }

    void storeGlobal(int keyIndex, Node value) {
        GlobalCell cell = cell(keyIndex);
        if (cell != null && cell.value != null && cell.isMutable() && cell.isWritable()) {
            currentValue(cell);
            asm.store(Slot.global(cell.key), asm.reference(cell), value);
        } else {
            Node strict = asm.graph.constant(asm.function.isStrict());
            asm.invoke(STORE_GLOBAL, asm.function.linkageNode(), asm.constant(keyIndex), value, strict);
        }
    }

    private Node currentValue(GlobalCell cell) {
        return asm.guardPresent(asm.load(Slot.global(cell.key), asm.reference(cell)), "a global was redefined");
    }

    private @Nullable GlobalCell cell(int keyIndex) {
        Linkage linkage = asm.function.linkage;
        if (linkage == null || asm.function.isDistrusted()) {
            return null;
        }
        @Nullable GlobalCell[] cells = linkage.globals;
        return keyIndex < cells.length ? cells[keyIndex] : null;
    }
}
