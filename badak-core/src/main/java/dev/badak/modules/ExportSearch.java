package dev.badak.modules;

import dev.badak.bytecode.CompiledModule;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * ResolveExport. It follows the name through every re-export, and the name resolves if all paths that end anywhere end at
 * the same binding.
 */
final class ExportSearch {
    private final ArrayDeque<Map.Entry<ModuleRecord, String>> pending = new ArrayDeque<>();
    private final Set<Map.Entry<ModuleRecord, String>> seen = new HashSet<>();
    private @Nullable Binding found;
    private boolean ambiguous;

    private ExportSearch(ModuleRecord module, String name) {
        follow(module, name);
        for (Map.Entry<ModuleRecord, String> next; !ambiguous && (next = pending.poll()) != null; ) {
            visit(next.getKey(), next.getValue());
        }
    }

    /** Null if the name is missing or ambiguous. */
    static @Nullable Binding resolve(ModuleRecord module, String name) {
        Binding binding = module.bindings.get(name);
        if (binding == null) {
            ExportSearch search = new ExportSearch(module, name);
            binding = search.ambiguous ? null : search.found;
            if (binding != null) {
                module.bindings.put(name, binding);
            }
        }
        return binding;
    }

    static boolean isAmbiguous(ModuleRecord module, String name) {
        return new ExportSearch(module, name).ambiguous;
    }

    /** The names that may resolve, in the order of their code units. */
    static Set<String> candidateNames(ModuleRecord root) {
        Set<String> names = new TreeSet<>();
        Set<ModuleRecord> visited = new HashSet<>();
        ArrayDeque<ModuleRecord> modules = new ArrayDeque<>();
        for (ModuleRecord module = root; module != null; module = modules.poll()) {
            if (visited.add(module)) {
                names.addAll(module.bindings.keySet());
                names.addAll(module.indirectExports.keySet());
                for (int request : module.starExports()) {
                    modules.add(module.requested.get(request));
                }
            }
        }
        return names;
    }

    private void follow(ModuleRecord module, String name) {
        Binding binding = module.bindings.get(name);
        if (binding != null) {
            arrive(binding);
        } else if (!module.starExports().isEmpty() || module.indirectExports.containsKey(name)) {
            Map.Entry<ModuleRecord, String> step = Map.entry(module, name);
            if (seen.add(step)) {
                pending.add(step);
            }
        }
    }

    private void visit(ModuleRecord module, String name) {
        CompiledModule.IndirectExport export = module.indirectExports.get(name);
        if (export != null) {
            String importName = export.importName();
            if (importName == null) {
                arrive(Binding.ofNamespace(module, export.request()));
            } else {
                follow(module.requested.get(export.request()), importName);
            }
        } else if (!name.equals(ModuleRecord.DEFAULT)) {
            for (int request : module.starExports()) {
                follow(module.requested.get(request), name);
            }
        }
    }

    private void arrive(Binding binding) {
        ambiguous |= found != null && !found.isSameAs(binding);
        found = binding;
    }
}
