package dev.badak.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses classes, and gathers their fields and static blocks into initialiser functions. */
abstract class ClassParser extends FunctionParser {
    /** The parts of a class that have been parsed so far. */
    private static final class ClassBody {
        final Initializer instancePart;
        final Initializer staticPart;
        final FunctionKind constructorKind;

        @Nullable
        FunctionNode constructor;

        ClassBody(Source source, int start, boolean derived) {
            instancePart = new Initializer(source, start, "<instance_members_initializer>");
            staticPart = new Initializer(source, start, "<static_initializer>");
            staticPart.function.staticMember = true;
            constructorKind = derived ? FunctionKind.DERIVED_CONSTRUCTOR : FunctionKind.BASE_CONSTRUCTOR;
        }
    }

    /** The initialiser function of the instances or of the class itself. */
    private static final class Initializer {
        final FunctionNode function;
        final List<Stmt> statements = new ArrayList<>();
        boolean needsBrand;

        Initializer(Source source, int start, String name) {
            function = new FunctionNode(source, start, FunctionKind.CLASS_INITIALIZER);
            function.inferredName = name;
            function.strict = true;
        }

        @Nullable
        FunctionNode finish(int end) {
            if (needsBrand) {
                statements.add(0, new Stmt.AddBrand(function.start));
            }
            function.body = statements.toArray(FunctionNode.NO_STATEMENTS);
            function.end = end;
            return statements.isEmpty() ? null : function;
        }
    }

    ClassParser(Source source, boolean isModule) {
        super(source, isModule);
    }

    abstract Stmt.Block parseBlock();

    @Override
    final ClassNode parseClassExpression() {
        int from = start;
        return parseClassTail(from, parseClassName(true));
    }

    /** Only a default export may lack a name. */
    final Stmt.ClassDeclaration parseClassDeclaration(boolean defaultExport) {
        int from = start;
        Expr.Identifier id = parseClassName(defaultExport);
        ClassNode definition = parseClassTail(from, id);
        return new Stmt.ClassDeclaration(from, id != null ? id : defaultExportName(from, definition), definition);
    }

    private Expr.@Nullable Identifier parseClassName(boolean optional) {
        next();
        if (optional && (token == Token.EXTENDS || token == Token.LEFT_BRACE)) {
            return null;
        }
        int outerContext = context;
        context |= STRICT;
        Expr.Identifier id = parseBindingIdentifier();
        context = outerContext;
        return id;
    }

    private ClassNode parseClassTail(int from, Expr.@Nullable Identifier id) {
        descend();
        int outerContext = context;
        context |= STRICT;
        Expr heritage = null;
        if (eat(Token.EXTENDS)) {
            heritage = parseLeftHandSide(true);
            throwCoverError();
        }
        expect(Token.LEFT_BRACE);
        ClassBody body = new ClassBody(source, from, heritage != null);
        int base = listTop;
        while (!eat(Token.RIGHT_BRACE)) {
            if (!eat(Token.SEMICOLON)) {
                parseClassElement(body);
            }
        }
        context = outerContext;
        depth--;

        FunctionNode constructor = body.constructor;
        if (constructor == null) {
            constructor = new FunctionNode(source, from, body.constructorKind);
            constructor.defaultConstructor = true;
            constructor.strict = true;
        }
        int end = previousEnd;
        constructor.name = id == null ? "" : id.name;
        constructor.sourceStart = from;
        constructor.end = end;
        return new ClassNode(
                from,
                end,
                id == null ? null : id.name,
                heritage,
                constructor,
                pop(new ClassMember[listTop - base]),
                body.instancePart.finish(end),
                body.staticPart.finish(end));
    }

    private void parseClassElement(ClassBody body) {
        int from = start;
        boolean isStatic = false;
        if (atWord(Token.STATIC)) {
            Token following = peek(1);
            isStatic = startsKey(following) || following == Token.MULTIPLY || following == Token.LEFT_BRACE;
        }
        Initializer part = isStatic ? body.staticPart : body.instancePart;
        if (isStatic) {
            next();
            if (token == Token.LEFT_BRACE) {
                Outer outer = enter(part.function);
                context |= AWAIT_RESERVED;
                part.statements.add(parseBlock());
                leave(outer);
                return;
            }
        }
        MemberHead head = parseMemberHead(true);
        boolean isMethod = head.hasModifier() || token == Token.LEFT_PAREN;
        checkMemberName(head, isStatic, isMethod);
        if (!isStatic && head.name().equals("constructor")) {
            if (body.constructor != null) {
                throw error(head.key.start, "A class may only have one constructor");
            }
            body.constructor = parseMethod(head, body.constructorKind);
            return;
        }
        boolean isPrivate = head.keyToken == Token.PRIVATE_NAME;
        if (isMethod) {
            ClassMember.Kind kind = head.kind == FunctionKind.METHOD
                    ? ClassMember.Kind.METHOD
                    : head.kind == FunctionKind.GETTER ? ClassMember.Kind.GETTER : ClassMember.Kind.SETTER;
            FunctionNode method = parseMethod(head, head.kind);
            method.staticMember = isStatic;
            part.needsBrand |= isPrivate;
            push(new ClassMember(from, kind, isStatic, head.key, head.isComputed(), isPrivate, method));
        } else {
            Expr initializer = parseFieldInitializer(head, part.function);
            ClassMember field = new ClassMember(
                    from, ClassMember.Kind.FIELD, isStatic, head.key, head.isComputed(), isPrivate, initializer);
            part.statements.add(new Stmt.DefineField(field));
            push(field);
        }
    }

    private @Nullable Expr parseFieldInitializer(MemberHead head, FunctionNode function) {
        Expr initializer = null;
        if (eat(Token.ASSIGN)) {
            Outer outer = enter(function);
            initializer = parseAssignment();
            leave(outer);
            FunctionNames.assign(initializer, head.name());
        }
        expectSemicolon();
        return initializer;
    }

    private void checkMemberName(MemberHead head, boolean isStatic, boolean isMethod) {
        String name = head.name();
        if (head.keyToken == Token.PRIVATE_NAME && name.equals("#constructor")) {
            throw error(head.key.start, "Classes may not have a private field named '#constructor'");
        }
        if (isStatic && name.equals("prototype")) {
            throw error(head.key.start, "Classes may not have a static property named 'prototype'");
        }
        if (name.equals("constructor")) {
            if (!isMethod) {
                throw error(head.key.start, "Classes may not have a field named 'constructor'");
            }
            if (!isStatic && head.hasModifier()) {
                String what = head.generator ? "a generator" : head.async ? "an async method" : "an accessor";
                throw error(head.key.start, "Class constructor may not be " + what);
            }
        }
    }
}
