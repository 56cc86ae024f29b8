package dev.badak.modules;

import dev.badak.bytecode.CompiledModule;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Message;
import dev.badak.syntax.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Loads all that a module needs, and binds the imports. After a failure no module counts as linked. */
final class Linker {
    private static final class Visit {
        final ModuleRecord module;
        int nextRequest;

        Visit(ModuleRecord module) {
            this.module = module;
        }
    }

    private Linker() {}

    static void link(ModuleRecord root) {
        List<ModuleRecord> graph = loadGraph(root);
        for (ModuleRecord module : graph) {
            bindImports(module, Objects.requireNonNull(module.code));
        }
        for (ModuleRecord module : graph) {
            for (CompiledModule.HoistedFunction function :
                    Objects.requireNonNull(module.code).functions()) {
                module.scope[function.slot()] =
                        Linkage.of(function.template(), module.realm, module).newClosure(module.scope);
            }
            module.status = ModuleRecord.Status.LINKED;
        }
    }

    /** The modules that are not linked yet, each after its dependencies. */
    private static List<ModuleRecord> loadGraph(ModuleRecord root) {
        List<ModuleRecord> graph = new ArrayList<>();
        Set<ModuleRecord> seen = new HashSet<>();
        ArrayDeque<Visit> path = new ArrayDeque<>();
        for (ModuleRecord next = root; next != null; next = advance(path, graph)) {
            if (next.status == ModuleRecord.Status.UNLINKED && seen.add(next)) {
                path.push(new Visit(next));
            }
        }
        return graph;
    }

    /** Loads the next request on the path. Modules that have none left move to the graph. */
    private static @Nullable ModuleRecord advance(ArrayDeque<Visit> path, List<ModuleRecord> graph) {
        for (Visit visit; (visit = path.peek()) != null; graph.add(path.pop().module)) {
            ModuleRecord module = visit.module;
            int index = visit.nextRequest++;
            if (index == module.requests().size()) {
                continue;
            }
            if (index == module.requested.size()) {
                module.realm.agent.poll();
                CompiledModule.Request request = module.requests().get(index);
                Loader.checkAttributes(request.attributes(), ModuleMessages.STATIC_ATTRIBUTE);
                module.requested.add(Loader.of(module.realm).load(request, module.name));
            }
            return module.requested.get(index);
        }
        return null;
    }

    private static void bindImports(ModuleRecord module, CompiledModule code) {
        for (CompiledModule.IndirectExport export : code.indirectExports()) {
            String name = export.importName();
            if (name != null) {
                module.bindings.put(export.exportName(), resolve(module, export.request(), name, export.position()));
            }
        }
        for (CompiledModule.Import entry : code.imports()) {
            String name = entry.importName();
            module.scope[entry.slot()] = name == null
                    ? Binding.ofNamespace(module, entry.request()).value()
                    : resolve(module, entry.request(), name, entry.position()).toImport();
        }
    }

    private static Binding resolve(ModuleRecord importer, int request, String name, int position) {
        importer.realm.agent.poll();
        ModuleRecord exporter = importer.requested.get(request);
        Binding binding = ExportSearch.resolve(exporter, name);
        if (binding != null) {
            return binding;
        }
        Message message =
                ExportSearch.isAmbiguous(exporter, name) ? ModuleMessages.AMBIGUOUS_EXPORT : ModuleMessages.NO_EXPORT;
        Source source = Objects.requireNonNull(importer.code).body().source();
        throw message.error(
                importer.requests().get(request).specifier(), name, ModuleMessages.location(source, position));
    }
}
