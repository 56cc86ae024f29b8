package dev.badak.modules;

import dev.badak.bytecode.CompiledModule;
import dev.badak.runtime.Closure;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Promise;
import dev.badak.values.Undefined;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A module in one realm: its variables, the modules that it asks for, and how far it has got. */
public final class ModuleRecord {
    enum Status {
        UNLINKED,
        LINKED,
        EVALUATING,
        EVALUATING_ASYNC,
        EVALUATED
    }

    static final String DEFAULT = "default";

    final Realm realm;
    final String name;

    /** Null for a module of data, such as JSON. */
    final @Nullable CompiledModule code;

    final @Nullable Object[] scope;

    /** One for each of the code's requests, once loaded. */
    final List<ModuleRecord> requested = new ArrayList<>();

    /** The local exports, and any other name once it has been resolved. */
    final Map<String, Binding> bindings = new HashMap<>();

    final Map<String, CompiledModule.IndirectExport> indirectExports = new HashMap<>();

    Status status = Status.UNLINKED;

    /** What the module, or one that it depends on, threw. */
    @Nullable
    Object error;

    /** The first module to be entered of those that are in a cycle with this one. */
    ModuleRecord cycleRoot = this;

    /** The promise of whoever asked for this very module to be evaluated. */
    @Nullable
    Promise evaluationPromise;

    /** The lowest index in the depth-first search of any module that this one reaches. */
    int ancestorIndex;

    /** Its turn among the modules that wait or await. Zero unless it is one of them. */
    long asyncOrder;

    int pendingDependencies;
    final List<ModuleRecord> asyncParents = new ArrayList<>();

    private @Nullable Namespace namespace;
    private @Nullable Namespace deferredNamespace;
    private @Nullable JSObject meta;

    ModuleRecord(Realm realm, String name, CompiledModule code) {
        this.realm = realm;
        this.name = name;
        this.code = code;
        this.scope = code.newScope(Closure.NO_SCOPE);
        for (CompiledModule.LocalExport export : code.localExports()) {
            bindings.put(export.exportName(), new Binding(this, export.slot()));
        }
        for (CompiledModule.IndirectExport export : code.indirectExports()) {
            indirectExports.put(export.exportName(), export);
        }
    }

    /** A module that has only a default export. */
    ModuleRecord(Realm realm, String name, Object value) {
        this.realm = realm;
        this.name = name;
        this.code = null;
        this.scope = new Object[] {value};
        this.status = Status.EVALUATED;
        bindings.put(DEFAULT, new Binding(this, 0));
    }

    List<CompiledModule.Request> requests() {
        return code == null ? List.of() : code.requests();
    }

    /** The requests of {@code export * from}. */
    List<Integer> starExports() {
        return code == null ? List.of() : code.starExports();
    }

    boolean awaits() {
        return code != null && code.hasTopLevelAwait();
    }

    /** Whether it has finished, together with any cycle that it is part of. */
    boolean isFinished() {
        return cycleRoot.status == Status.EVALUATED;
    }

    /** Runs the body. The result is a promise if it {@link #awaits}. */
    Object execute() {
        return Linkage.of(Objects.requireNonNull(code).body(), realm, this)
                .newClosure(scope)
                .call(Undefined.VALUE);
    }

    Namespace namespace(boolean deferred) {
        if (deferred) {
            if (deferredNamespace == null) {
                deferredNamespace = new Namespace(this, true);
            }
            return deferredNamespace;
        }
        if (namespace == null) {
            namespace = new Namespace(this, false);
        }
        return namespace;
    }

    JSObject meta() {
        if (meta == null) {
            meta = JSObject.create(null);
            realm.host.initializeImportMeta(meta, name);
        }
        return meta;
    }
}
