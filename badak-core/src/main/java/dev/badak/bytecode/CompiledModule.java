package dev.badak.bytecode;

import dev.badak.values.Undefined;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A module's code and what it imports and exports. It is immutable, and belongs to no realm. A loader:
 *
 * <ol>
 *   <li>makes the module's scope with {@link #newScope}. Bytecode never reads the parent, so the loader may hang its own
 *       record of the module there, and find it again from any closure of the module by walking up the scope chain;
 *   <li>when linking, stores a closure over that scope for each of {@link #functions}, and fills the slot of each of
 *       {@link #imports}: with the namespace object itself if it has no import name, and otherwise with an ImportBinding;
 *   <li>calls a closure of {@link #body} over that scope, with an undefined receiver. The result is a promise if the
 *       module {@link #hasTopLevelAwait}.
 * </ol>
 *
 * <p>In the entries, a request is an index into {@link #requests}, a slot an index into the scope, and a position
 * an offset into the body's source. An exported slot holds the value itself, or the hole.
 *
 * @param requests in source order, without repeats
 * @param indirectExports includes the exports of imported bindings
 * @param starExports the requests of {@code export * from}
 * @param varSlots the slots that start as undefined
 */
public record CompiledModule(
        FunctionTemplate body,
        boolean hasTopLevelAwait,
        List<Request> requests,
        List<Import> imports,
        List<LocalExport> localExports,
        List<IndirectExport> indirectExports,
        List<Integer> starExports,
        List<HoistedFunction> functions,
        List<Integer> varSlots,
        int scopeLength) {

    /** The attributes are sorted by key. {@code deferred} is the phase of {@code import defer}. */
    public record Request(String specifier, Map<String, String> attributes, boolean deferred) {}

    /** A null name means the namespace. */
    public record Import(int request, @Nullable String importName, int slot, int position) {}

    public record LocalExport(String exportName, int slot) {}

    /** A null import name means the namespace. */
    public record IndirectExport(
            String exportName, int request, @Nullable String importName, int position) {}

    /** A function declaration that other modules may call before the body has run. */
    public record HoistedFunction(int slot, FunctionTemplate template) {}

    public @Nullable Object[] newScope(@Nullable Object[] parent) {
        @Nullable Object[] scope = new Object[scopeLength];
        scope[0] = parent;
        for (int slot : varSlots) {
            scope[slot] = Undefined.VALUE;
        }
        return scope;
    }
}
