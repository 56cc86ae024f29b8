package dev.badak.bytecode.generator;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.BytecodeVerifier;
import dev.badak.bytecode.FunctionTemplate;
import dev.badak.syntax.FunctionKind;
import dev.badak.syntax.FunctionNode;
import dev.badak.syntax.Program;
import dev.badak.syntax.Source;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A function that keeps its syntax tree until its code is first needed. */
final class LazyTemplate extends FunctionTemplate {
    private final Source source;
    private final int start;
    private final int end;
    private final String inferredName;

    private @Nullable FunctionNode node;
    private @Nullable Program program;
    private volatile @Nullable Bytecode bytecode;

    LazyTemplate(Program program) {
        this(program.code);
        this.program = program;
    }

    LazyTemplate(FunctionNode node) {
        this(node, kindOf(node));
    }

    private LazyTemplate(FunctionNode node, Kind kind) {
        super(
                kind,
                node.name(),
                node.isStrict(),
                node.length(),
                node.parameters().length,
                node.usesArguments()
                        || node.rest() != null
                        || (kind == Kind.DERIVED_CONSTRUCTOR && node.isDefaultConstructor()),
                node.usesNewTarget() && (kind == Kind.ORDINARY || kind == Kind.BASE_CONSTRUCTOR),
                node.instanceSizeHint());
        this.source = node.source;
        this.start = node.sourceStart();
        this.end = node.end();
        this.inferredName = node.debugName();
        this.node = node;
    }

    private static Kind kindOf(FunctionNode node) {
        FunctionKind kind = node.functionKind;
        if (kind.isTopLevel()) {
            return Kind.TOP_LEVEL;
        }
        if (node.isAsync()) {
            return node.isGenerator() ? Kind.ASYNC_GENERATOR : Kind.ASYNC;
        }
        if (node.isGenerator()) {
            return Kind.GENERATOR;
        }
        return switch (kind) {
            case NORMAL -> Kind.ORDINARY;
            case BASE_CONSTRUCTOR -> Kind.BASE_CONSTRUCTOR;
            case DERIVED_CONSTRUCTOR -> Kind.DERIVED_CONSTRUCTOR;
            default -> Kind.METHOD;
        };
    }

    @Override
    public Bytecode bytecode() {
        Bytecode generated = bytecode;
        return generated != null ? generated : generate();
    }

    /** Changes nothing until it has succeeded, because the stack may overflow on the way. */
    private synchronized Bytecode generate() {
        Bytecode generated = bytecode;
        if (generated == null) {
            FunctionNode function = Objects.requireNonNull(node);
            generated = new FunctionGenerator(this, function, program).generate();
            assert BytecodeVerifier.verify(generated);
            bytecode = generated;
            node = null;
            program = null;
            function.releaseCode();
        }
        return generated;
    }

    @Override
    public Source source() {
        return source;
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public String sourceText() {
        return source.text().substring(start, end);
    }

    @Override
    public String inferredName() {
        return inferredName;
    }
}
