package dev.badak.bytecode.generator;

import dev.badak.bytecode.CompiledModule;
import dev.badak.bytecode.FunctionTemplate;
import dev.badak.syntax.ModuleEntries;
import dev.badak.syntax.Program;
import dev.badak.syntax.Scope;
import dev.badak.syntax.Source;
import dev.badak.syntax.Stmt;
import dev.badak.syntax.Syntax;
import dev.badak.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Compiles source text. Each method throws a {@link dev.badak.syntax.ParseException} for an early error.
 *
 * <p>Top-level code is a function that takes no arguments and returns its completion value. Its receiver is the global
 * {@code this}. Only modules and direct eval code read the scope of their closure.
 */
public final class Templates {
    private Templates() {}

    public static FunctionTemplate script(Source source) {
        return new LazyTemplate(Syntax.parseScript(source));
    }

    public static FunctionTemplate indirectEval(Source source) {
        return new LazyTemplate(Syntax.parseIndirectEval(source));
    }

    /** The closure's scope must be the one that was current at the call. */
    public static FunctionTemplate directEval(Source source, Scope callSite) {
        return new LazyTemplate(Syntax.parseDirectEval(source, callSite));
    }

    /** A script whose completion value is the function, as for the {@code Function} constructor. */
    public static FunctionTemplate dynamicFunction(
            String origin, String parameters, String body, boolean async, boolean generator) {
        return new LazyTemplate(Syntax.parseFunction(origin, parameters, body, async, generator));
    }

    /** A script whose completion value is a function with this body, as for a CommonJS module. */
    public static FunctionTemplate functionBody(Source source, String... parameterNames) {
        return new LazyTemplate(Syntax.parseFunctionBody(source, parameterNames));
    }

    public static CompiledModule module(Source source) {
        Program program = Syntax.parseModule(source);
        ModuleEntries entries = Objects.requireNonNull(program.module());
        Scope scope = program.code.scope();
        return new CompiledModule(
                new LazyTemplate(program),
                program.code.isAsync(),
                requests(entries),
                imports(entries),
                localExports(entries),
                indirectExports(entries),
                List.copyOf(entries.starExports),
                hoistedFunctions(scope),
                varSlots(scope),
                scope.slotCount());
    }

    private static List<CompiledModule.Request> requests(ModuleEntries entries) {
        List<CompiledModule.Request> result = new ArrayList<>();
        for (ModuleEntries.Request each : entries.requests) {
            result.add(new CompiledModule.Request(each.specifier(), each.attributes(), each.deferred()));
        }
        return List.copyOf(result);
    }

    private static List<CompiledModule.Import> imports(ModuleEntries entries) {
        List<CompiledModule.Import> result = new ArrayList<>();
        for (ModuleEntries.Import each : entries.imports) {
            int slot = each.variable().slot();
            result.add(new CompiledModule.Import(each.request(), each.importName(), slot, each.local().start));
        }
        return List.copyOf(result);
    }

    private static List<CompiledModule.LocalExport> localExports(ModuleEntries entries) {
        List<CompiledModule.LocalExport> result = new ArrayList<>();
        for (ModuleEntries.LocalExport each : entries.localExports) {
            result.add(new CompiledModule.LocalExport(
                    each.exportName(), each.variable().slot()));
        }
        return List.copyOf(result);
    }

    private static List<CompiledModule.IndirectExport> indirectExports(ModuleEntries entries) {
        List<CompiledModule.IndirectExport> result = new ArrayList<>();
        for (ModuleEntries.IndirectExport each : entries.indirectExports) {
            result.add(new CompiledModule.IndirectExport(
                    each.exportName(), each.request(), each.importName(), each.position()));
        }
        return List.copyOf(result);
    }

    private static List<CompiledModule.HoistedFunction> hoistedFunctions(Scope scope) {
        List<CompiledModule.HoistedFunction> result = new ArrayList<>();
        for (Stmt.FunctionDeclaration each : scope.functions()) {
            Variable variable = Objects.requireNonNull(each.id.variable());
            if (variable.isCaptured()) {
                result.add(new CompiledModule.HoistedFunction(variable.slot(), new LazyTemplate(each.function)));
            }
        }
        return List.copyOf(result);
    }

    private static List<Integer> varSlots(Scope scope) {
        List<Integer> result = new ArrayList<>();
        for (Variable variable : scope.variables()) {
            if (variable.kind() == Variable.Kind.VAR && variable.isCaptured()) {
                result.add(variable.slot());
            }
        }
        return List.copyOf(result);
    }
}
