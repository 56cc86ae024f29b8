package dev.badak.bytecode;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Shows bytecode as text. A fused load is written {@code r4 ->} before its instruction, and a fused store {@code -> r5}
 * after it. Feedback sites are left out.
 */
public final class BytecodePrinter {
    private static final int POSITION_WIDTH = 5;

    private final Bytecode bytecode;
    private final int[] code;
    private final StringBuilder out;

    private BytecodePrinter(Bytecode bytecode, StringBuilder out) {
        this.bytecode = bytecode;
        this.code = bytecode.code;
        this.out = out;
    }

    /** The function and all functions inside it, which are generated for the purpose. */
    public static String print(FunctionTemplate template) {
        StringBuilder out = new StringBuilder();
        print(template, out);
        return out.toString();
    }

    /** The instructions and handlers of one function. */
    public static String print(Bytecode bytecode) {
        StringBuilder out = new StringBuilder();
        new BytecodePrinter(bytecode, out).printCode();
        return out.toString();
    }

    private static void print(FunctionTemplate template, StringBuilder out) {
        Bytecode bytecode = template.bytecode();
        out.append(nameOf(template)).append(" (").append(template.source().name());
        out.append(':').append(template.source().line(template.start())).append("), ");
        out.append(bytecode.registerCount).append(" registers\n");
        new BytecodePrinter(bytecode, out).printCode();
        for (FunctionTemplate inner : bytecode.functions) {
            print(inner, out.append('\n'));
        }
    }

    private static String nameOf(FunctionTemplate template) {
        if (template.kind == FunctionTemplate.Kind.TOP_LEVEL) {
            return "<top level>";
        }
        return template.inferredName().isEmpty() ? "<anonymous>" : template.inferredName();
    }

    private void printCode() {
        for (int pc = 0; pc < code.length; pc = Instruction.next(code, pc)) {
            printInstruction(pc);
        }
        int[] handlers = bytecode.handlers;
        for (int i = 0; i < handlers.length; i += 3) {
            out.append("  try @").append(handlers[i]).append(" to @").append(handlers[i + 1]);
            out.append(" catch @").append(handlers[i + 2]).append('\n');
        }
    }

    private void printInstruction(int pc) {
        String position = Integer.toString(pc);
        out.append(" ".repeat(Math.max(0, POSITION_WIDTH - position.length())))
                .append(position)
                .append("  ");
        if (Instruction.fusedLoad(code, pc) != Instruction.NO_REGISTER) {
            out.append(register(Instruction.fusedLoad(code, pc))).append(" -> ");
        }
        Opcode opcode = Instruction.opcode(code, pc);
        out.append(opcode);
        for (int i = 0; i < opcode.operands.size(); i++) {
            String text = operand(opcode, opcode.operands.get(i), pc + 1 + i);
            if (text != null) {
                out.append(' ').append(text);
            }
        }
        if (Instruction.fusedStore(code, pc) != Instruction.NO_REGISTER) {
            out.append(" -> ").append(register(Instruction.fusedStore(code, pc)));
        }
        out.append('\n');
    }

    private @Nullable String operand(Opcode opcode, Operand operand, int at) {
        int word = code[at];
        return switch (operand) {
            case REGISTER, OUTPUT -> register(word);
            case REGISTERS -> registerList(at);
            case CONSTANT -> constant(bytecode.constants[word]);
            case KEY -> bytecode.keys[word].toString();
            case FUNCTION -> nameOf(bytecode.functions[word]);
            case NUMBER -> number(opcode, word);
            case SENSE -> word == 0 ? "else" : "then";
            case TARGET -> "@" + word;
            case PROPERTY_SITE, CALL_SITE, LITERAL_SITE -> null;
        };
    }

    private String registerList(int at) {
        StringJoiner list = new StringJoiner(", ", "(", ")");
        for (int i = 1; i <= code[at]; i++) {
            list.add(register(code[at + i]));
        }
        return list.toString();
    }

    private static String register(int register) {
        return switch (register) {
            case Bytecode.RECEIVER -> "this";
            case Bytecode.SCOPE -> "scope";
            case Bytecode.UNDEFINED -> "undefined";
            default -> "r" + register;
        };
    }

    private static String number(Opcode opcode, int word) {
        return switch (opcode) {
            case CALL_RUNTIME -> RuntimeCall.at(word).name();
            case IS_TYPE, JUMP_IF_TYPE -> TypeName.at(word).text;
            default -> Integer.toString(word);
        };
    }

    private static String constant(@Nullable Object value) {
        if (value instanceof String text) {
            return '"' + text.replace("\n", "\\n") + '"';
        }
        if (value instanceof Object[] values) {
            StringJoiner list = new StringJoiner(", ", "[", "]");
            for (Object each : values) {
                list.add(constant(each));
            }
            return list.toString();
        }
        if (value instanceof SwitchTable table) {
            return cases(table);
        }
        if (value instanceof int[] numbers) {
            return Arrays.toString(numbers);
        }
        return value == null ? "hole" : value + (value instanceof BigInteger ? "n" : "");
    }

    private static String cases(SwitchTable table) {
        StringJoiner list = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < table.targets().length; i++) {
            if (table.targets()[i] != SwitchTable.NO_CASE) {
                list.add((table.low() + i) + ": @" + table.targets()[i]);
            }
        }
        return list.toString();
    }
}
