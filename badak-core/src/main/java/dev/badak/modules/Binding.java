package dev.badak.modules;

import dev.badak.runtime.ImportBinding;
import org.jspecify.annotations.Nullable;

/** What an exported name stands for: a slot in a module's scope, or one of the module's namespace objects. */
final class Binding {
    private static final int NAMESPACE = -1;
    private static final int DEFERRED_NAMESPACE = -2;

    private final ModuleRecord module;
    private final int slot;

    Binding(ModuleRecord module, int slot) {
        this.module = module;
        this.slot = slot;
    }

    /** The namespace of one of a module's requests. */
    static Binding ofNamespace(ModuleRecord importer, int request) {
        return new Binding(
                importer.requested.get(request),
                importer.requests().get(request).deferred() ? DEFERRED_NAMESPACE : NAMESPACE);
    }

    boolean isSameAs(Binding other) {
        return module == other.module && slot == other.slot;
    }

    /** Null before it is initialised. */
    @Nullable
    Object value() {
        return slot >= 0 ? module.scope[slot] : module.namespace(slot == DEFERRED_NAMESPACE);
    }

    ImportBinding toImport() {
        return slot >= 0 ? new ImportBinding(module.scope, slot) : new ImportBinding(new Object[] {value()}, 0);
    }
}
