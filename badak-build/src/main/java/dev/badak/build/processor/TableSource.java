package dev.badak.build.processor;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.util.Elements;

/** The Java source of the tables of built-ins. */
record TableSource(Elements elements) {
    static final String PACKAGE = "dev.badak.builtins";
    static final String LIBRARY = "StandardLibrary";

    static String className(String intrinsic) {
        return camelCase(intrinsic) + "Members";
    }

    static String camelCase(String constant) {
        return Arrays.stream(constant.split("_"))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(joining());
    }

    /** The instance has the type of the base class, so that verifying the library loads no table. */
    String table(String intrinsic, List<Declaration> members) {
        return """
            import dev.badak.runtime.Realm;
            import dev.badak.runtime.builtin.BuiltinTable;
            import dev.badak.runtime.builtin.Member;

            final class %1$s extends BuiltinTable {
                static final BuiltinTable INSTANCE = new %1$s();

                private %1$s() {
                    super(new Member[] {
            %2$s        });
                }

                @Override
                public Object call(int id, Realm realm, Object self, Object a, Object b, Object c, Object d) {
                    switch (id) {
            %3$s            default: return super.call(id, realm, self, a, b, c, d);
                    }
                }

                @Override
                public Object callVariadic(int id, Realm realm, Object self, Object[] arguments) {
                    switch (id) {
            %4$s            default: return super.callVariadic(id, realm, self, arguments);
                    }
                }
            }
            """.formatted(
                        className(intrinsic),
                        members.stream().map(this::row).collect(joining()),
                        cases(members, false),
                        cases(members, true));
    }

    String library(List<String> intrinsics, Set<String> withMembers) {
        String cases = withMembers.stream()
                .map(name -> "            case %s: return %s.INSTANCE;\n"
                        .formatted(intrinsics.indexOf(name), className(name)))
                .collect(joining());
        return """
            import dev.badak.runtime.builtin.BuiltinTable;
            import dev.badak.runtime.builtin.Intrinsic;
            import dev.badak.runtime.builtin.Library;

            /** The built-ins of the language. A table is loaded when it is first asked for. */
            public final class %1$s implements Library {
                public %1$s() {}

                @Override
                public BuiltinTable table(Intrinsic intrinsic) {
                    switch (intrinsic.ordinal()) {
            %2$s            default: return BuiltinTable.EMPTY;
                    }
                }
            }
            """.formatted(LIBRARY, cases);
    }

    private String row(Declaration member) {
        return "            new Member(Member.Kind.%s, %s, %s, %s, %s, \"%s\", \"%s\", \"%s\"),\n"
                .formatted(
                        member.kind(),
                        elements.getConstantExpression(member.name()),
                        member.length(),
                        member.attributes(),
                        member.arity(),
                        member.owner(),
                        member.body().getSimpleName(),
                        member.descriptor());
    }

    private static String cases(List<Declaration> members, boolean variadic) {
        return IntStream.range(0, members.size())
                .filter(id -> variadic == (members.get(id).arity() == Declaration.VARIADIC))
                .mapToObj(id -> "            case %s: %s\n".formatted(id, invocation(members.get(id))))
                .collect(joining());
    }

    private static String invocation(Declaration member) {
        List<String> arguments = member.arity() == Declaration.VARIADIC
                ? List.of("realm", "self", "arguments")
                : List.of("realm", "self", "a", "b", "c", "d")
                        .subList(0, member.body().getParameters().size());
        String call = "%s.%s(%s)"
                .formatted(
                        member.body().getEnclosingElement(),
                        member.body().getSimpleName(),
                        String.join(", ", arguments));
        return switch (member.body().getReturnType().getKind()) {
            case VOID -> call + "; return dev.badak.values.Undefined.VALUE;";
            case LONG, DOUBLE -> "return dev.badak.values.Numbers.box(" + call + ");";
            default -> "return " + call + ";";
        };
    }
}
