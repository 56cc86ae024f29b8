package dev.badak.syntax;

import dev.badak.values.NumberText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Prints an analysed tree as an outline, one node a line, with each scope's variables and what each name means. */
public final class AstPrinter {
    /** Deeper lines are not indented further, so that the dump of a long chain grows linearly. */
    private static final int MAX_INDENT = 60;

    private record Item(String role, Object subject, int indent) {}

    private final StringBuilder out = new StringBuilder();
    private final List<Item> children = new ArrayList<>();
    private int indent;

    private AstPrinter() {}

    public static String print(Program program) {
        AstPrinter printer = new AstPrinter();
        printer.printNames("global var", program.varNames);
        printer.printNames("global function", program.functionNames);
        printer.printNames("global lexical", program.lexicalNames.keySet());
        printer.printNames("global hoisted", program.hoistedNames);
        if (program.module != null) {
            printer.printEntries(program.module);
        }
        printer.printTree(program.code);
        return printer.out.toString();
    }

    private void printNames(String title, Collection<String> names) {
        if (!names.isEmpty()) {
            out.append(title).append(' ').append(String.join(", ", names)).append('\n');
        }
    }

    private void printEntries(ModuleEntries module) {
        for (ModuleEntries.Request request : module.requests) {
            out.append("request ").append(quote(request.specifier())).append(request.deferred() ? " deferred" : "");
            out.append(request.attributes().isEmpty() ? "" : " " + request.attributes())
                    .append('\n');
        }
        for (ModuleEntries.Import entry : module.imports) {
            printLink("import", entry.importName(), entry.local().name, module.requests.get(entry.request()));
        }
        for (ModuleEntries.LocalExport entry : module.localExports) {
            printLink("export", entry.local().name, entry.exportName(), null);
        }
        for (ModuleEntries.IndirectExport entry : module.indirectExports) {
            printLink("export", entry.importName(), entry.exportName(), module.requests.get(entry.request()));
        }
        for (int request : module.starExports) {
            printLink("export", null, null, module.requests.get(request));
        }
    }

    private void printLink(
            String verb, @Nullable String name, @Nullable String alias, ModuleEntries.@Nullable Request from) {
        out.append(verb).append(' ').append(name == null ? "*" : name).append(alias == null ? "" : " as " + alias);
        out.append(from == null ? "" : " from " + quote(from.specifier())).append('\n');
    }

    private void printTree(FunctionNode root) {
        Deque<Item> pending = new ArrayDeque<>();
        pending.push(new Item("", root, 0));
        while (!pending.isEmpty()) {
            Item item = pending.pop();
            indent = item.indent;
            out.append("  ".repeat(Math.min(indent, MAX_INDENT))).append(item.role.isEmpty() ? "" : item.role + ": ");
            describe(item.subject);
            out.append('\n');
            while (!children.isEmpty()) {
                pending.push(children.remove(children.size() - 1));
            }
        }
    }

    private void child(String role, @Nullable Object subject) {
        if (subject != null) {
            children.add(new Item(role, subject, indent + 1));
        }
    }

    private void children(@Nullable Object... subjects) {
        for (Object subject : subjects) {
            child("", subject);
        }
    }

    private void list(String role, Node[] nodes) {
        for (Node node : nodes) {
            child(role, node);
        }
    }

    private void word(String text) {
        out.append(' ').append(text);
    }

    private void flag(boolean set, String text) {
        if (set) {
            word(text);
        }
    }

    private static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || Source.isLineTerminator(c)) {
                quoted.append(c == '\n' ? "\\n" : "\\u{" + Integer.toHexString(c) + "}");
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted.append('"').toString();
    }

    private void describe(Object subject) {
        if (subject instanceof Expr expression) {
            out.append(label(expression.kind));
            describeLiteral(expression);
            describeOperation(expression);
            describeAccess(expression);
        } else if (subject instanceof Stmt statement) {
            out.append(label(statement.kind));
            describeSimpleStatement(statement);
            describeControl(statement);
        } else if (subject instanceof Scope scope) {
            out.append("scope ").append(label(scope.kind));
            flag(scope.isMaterialized(), "slots=" + scope.slotCount);
            children(scope.variables().toArray());
        } else if (subject instanceof Variable variable) {
            out.append(label(variable.kind)).append(' ').append(variable.name);
            flag(variable.captured, "slot=" + variable.slot);
            flag(variable.needsTdz, "tdz");
            flag(variable.assigned, "assigned");
            flag(variable.isStable(), "stable");
        } else {
            describePart(subject);
        }
    }

    private void describePart(Object subject) {
        if (subject instanceof Binding binding) {
            out.append("binding");
            child("key", binding.key);
            children(binding.target);
            child("initializer", binding.initializer);
        } else if (subject instanceof Property property) {
            out.append(label(property.kind));
            children(property.kind == Property.Kind.SPREAD ? null : property.key, property.value);
        } else if (subject instanceof ClassMember member) {
            out.append(member.isStatic ? "static " : "").append(label(member.kind));
            children(member.key, member.kind == ClassMember.Kind.FIELD ? null : member.value);
        } else if (subject instanceof Stmt.Case clause) {
            out.append(clause.test == null ? "default" : "case");
            child("test", clause.test);
            list("", clause.body);
        }
    }

    private void describeLiteral(Expr node) {
        if (node instanceof Expr.NumberLiteral literal) {
            word(NumberText.toString(literal.value));
        } else if (node instanceof Expr.StringLiteral literal) {
            word(quote(literal.value));
        } else if (node instanceof Expr.BigIntLiteral literal) {
            word(literal.value.toString());
        } else if (node instanceof Expr.RegExpLiteral literal) {
            word("/" + literal.pattern + "/" + literal.flags);
        } else if (node instanceof Expr.Template template) {
            quoteAll(template.strings);
            list("", template.substitutions);
        } else if (node instanceof Expr.TemplateObject template) {
            quoteAll(template.raw);
        } else if (node instanceof Expr.ArrayLiteral array) {
            list("", array.elements);
        } else if (node instanceof Expr.ObjectLiteral object) {
            children(object.scope);
            list("", object.properties);
        } else if (node instanceof Expr.Pattern pattern) {
            list("", pattern.elements);
            child("rest", pattern.rest);
        } else if (node instanceof FunctionNode function) {
            describeFunction(function);
        } else if (node instanceof ClassNode definition) {
            children(definition.scope);
            child("extends", definition.heritage);
            children(definition.constructor, definition.instanceInitializer, definition.staticInitializer);
            list("", definition.members);
        }
    }

    private void quoteAll(String[] strings) {
        for (String string : strings) {
            word(quote(string));
        }
    }

    private void describeFunction(FunctionNode function) {
        flag(!function.debugName().isEmpty(), quote(function.debugName()));
        flag(function.functionKind != FunctionKind.NORMAL, label(function.functionKind));
        flag(function.async, "async");
        flag(function.generator, "generator");
        flag(function.strict, "strict");
        flag(function.usesArguments(), "arguments=" + label(function.arguments));
        word("at " + function.source.line(function.start) + ":" + function.source.column(function.start));
        children(function.scope.variables().isEmpty() ? null : function.scope);
        list("parameter", function.parameters);
        child("rest", function.rest);
        children(function.bodyScope == function.scope ? null : function.bodyScope);
        list("", function.body);
    }

    private void describeOperation(Expr node) {
        if (node instanceof Expr.Unary unary) {
            word(unary.operator.text);
            children(unary.operand);
        } else if (node instanceof Expr.Update update) {
            word(update.operator.text);
            word(update.prefix ? "prefix" : "postfix");
            children(update.target);
        } else if (node instanceof Expr.Binary binary) {
            word(binary.operator.text);
            children(binary.left, binary.right);
        } else if (node instanceof Expr.Assign assign) {
            word(assign.operator == null ? "=" : assign.operator.text + "=");
            children(assign.target, assign.value);
        } else if (node instanceof Expr.Conditional conditional) {
            children(conditional.test, conditional.consequent, conditional.alternate);
        } else if (node instanceof Expr.Sequence sequence) {
            list("", sequence.expressions);
        } else if (node instanceof Expr.Spread spread) {
            children(spread.operand);
        } else if (node instanceof Expr.Yield suspension) {
            flag(suspension.delegates, "*");
            children(suspension.operand);
        } else if (node instanceof Expr.Await suspension) {
            children(suspension.operand);
        }
    }

    private void describeAccess(Expr node) {
        if (node instanceof Expr.Identifier id) {
            word(id.name);
            word(id.variable == null ? "global" : id.variable.captured ? "captured" : "local");
            flag(id.dynamicScopes.length > 0, "dynamic=" + id.dynamicScopes.length);
            flag(id.needsTdzCheck, "checked");
        } else if (node instanceof Expr.This receiver) {
            flag(receiver.needsTdzCheck, "checked");
        } else if (node instanceof Expr.Member member) {
            word(member.name);
            flag(member.optional, "optional");
            children(member.object);
        } else if (node instanceof Expr.Index index) {
            flag(index.optional, "optional");
            children(index.object, index.key);
        } else if (node instanceof Expr.PrivateMember member) {
            word(member.name);
            flag(member.optional, "optional");
            children(member.object);
        } else if (node instanceof Expr.SuperMember member) {
            children(member.key);
        } else if (node instanceof Expr.Call call) {
            flag(call.optional, "optional");
            flag(call.evalScope != null, "direct-eval");
            child("callee", call.callee);
            list("", call.arguments);
        } else if (node instanceof Expr.SuperCall call) {
            list("", call.arguments);
        } else if (node instanceof Expr.ImportCall call) {
            flag(call.deferred, "deferred");
            children(call.specifier, call.options);
        } else if (node instanceof Expr.OptionalChain optional) {
            children(optional.chain);
        }
    }

    private void describeSimpleStatement(Stmt node) {
        if (node instanceof Stmt.Expression statement) {
            children(statement.expression);
        } else if (node instanceof Stmt.VariableDeclaration declaration) {
            word(label(declaration.variableKind));
            list("", declaration.declarators);
        } else if (node instanceof Stmt.FunctionDeclaration declaration) {
            child("hoisted to", declaration.hoistedTarget);
            children(declaration.id, declaration.function);
        } else if (node instanceof Stmt.ClassDeclaration declaration) {
            children(declaration.id, declaration.definition);
        } else if (node instanceof Stmt.Jump jump && jump.label != null) {
            word(jump.label);
        } else if (node instanceof Stmt.Return statement) {
            children(statement.value);
        } else if (node instanceof Stmt.Throw statement) {
            children(statement.value);
        } else if (node instanceof Stmt.DefineField definition
                && definition.field.key instanceof Expr.StringLiteral key) {
            word(quote(key.value));
            children(definition.field.value);
        } else if (node instanceof Stmt.DefineField definition) {
            word("computed");
            children(definition.field.value);
        }
    }

    private void describeControl(Stmt node) {
        if (node instanceof Stmt.Block block) {
            children(block.scope);
            list("", block.body);
        } else if (node instanceof Stmt.If branch) {
            children(branch.test);
            child("then", branch.consequent);
            child("else", branch.alternate);
        } else if (node instanceof Stmt.For loop) {
            children(loop.scope);
            child("init", loop.init);
            child("test", loop.test);
            child("update", loop.update);
            children(loop.body);
        } else if (node instanceof Stmt.ForEach loop) {
            flag(loop.isAwait, "await");
            children(loop.scope, loop.target);
            child("initializer", loop.initializer);
            children(loop.subject, loop.body);
        } else if (node instanceof Stmt.While loop) {
            children(loop.test, loop.body);
        } else if (node instanceof Stmt.Switch statement) {
            children(statement.discriminant, statement.scope);
            list("", statement.cases);
        } else if (node instanceof Stmt.Labeled labeled) {
            word(labeled.label);
            children(labeled.body);
        } else if (node instanceof Stmt.Try statement) {
            children(statement.block, statement.catchScope);
            child("parameter", statement.parameter);
            child("catch", statement.handler);
            child("finally", statement.finalizer);
        } else if (node instanceof Stmt.With statement) {
            children(statement.object, statement.scope, statement.body);
        }
    }
}
