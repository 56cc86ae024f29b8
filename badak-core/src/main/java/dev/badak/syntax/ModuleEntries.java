package dev.badak.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a module imports and exports. Every variable here is captured in the module's scope. Not to be changed. */
public final class ModuleEntries {
    /** A module that this one asks for. The attributes are sorted by key. */
    public record Request(String specifier, Map<String, String> attributes, boolean deferred) {}

    /** An imported binding. {@code request} indexes {@link #requests}; a null name means the namespace. */
    public record Import(int request, @Nullable String importName, Expr.Identifier local) {
        public Variable variable() {
            return Objects.requireNonNull(local.variable);
        }
    }

    /** An export of one of the module's own variables. */
    public record LocalExport(String exportName, Expr.Identifier local) {
        public Variable variable() {
            return Objects.requireNonNull(local.variable);
        }
    }

    /** An export of another module's binding, or of its namespace if {@code importName} is null. */
    public record IndirectExport(
            String exportName, int request, @Nullable String importName, int position) {}

    /** In source order, without repeats. */
    public final List<Request> requests = new ArrayList<>();

    public final List<Import> imports = new ArrayList<>();
    public final List<LocalExport> localExports = new ArrayList<>();

    /** Includes the exports of imported bindings. */
    public final List<IndirectExport> indirectExports = new ArrayList<>();

    /** The requests of {@code export * from}. */
    public final List<Integer> starExports = new ArrayList<>();

    ModuleEntries() {}
}
