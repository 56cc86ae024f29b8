package dev.badak.build.processor;

import static java.util.stream.Collectors.joining;

import dev.badak.build.processor.Declaration.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Checks the declarations of built-ins, and writes a table for each intrinsic and the library of those tables. */
@SupportedAnnotationTypes("*")
public final class BuiltinProcessor extends Generator {
    private static final String ANNOTATIONS = "dev.badak.runtime.builtin.";
    private static final String REALM = "Ldev/badak/runtime/Realm;";
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final int MAX_ARITY = 4;

    /** Attributes.CONFIGURABLE | Attributes.ACCESSOR. */
    private static final int ACCESSOR_ATTRIBUTES = 12;

    /** Java values that look like JavaScript values and are none. */
    private static final Set<String> FOREIGN_RESULTS = Set.of(
            "F",
            "S",
            "B",
            "C",
            "Ljava/lang/Long;",
            "Ljava/lang/Float;",
            "Ljava/lang/Short;",
            "Ljava/lang/Byte;",
            "Ljava/lang/Character;",
            "Ljava/lang/StringBuilder;");

    private final Map<String, List<Declaration>> tables = new TreeMap<>();

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        TypeElement intrinsic = elements().getTypeElement(ANNOTATIONS + "Intrinsic");
        if (intrinsic == null || !round.getRootElements().contains(intrinsic)) {
            return false;
        }
        TypeElement membersOf = elements().getTypeElement(ANNOTATIONS + "MembersOf");
        Set<? extends Element> owners = round.getElementsAnnotatedWith(membersOf);
        for (Kind kind : Kind.values()) {
            for (Element body : round.getElementsAnnotatedWith(annotationType(kind))) {
                if (!owners.contains(body.getEnclosingElement())) {
                    error(body, "a built-in belongs in a class marked @MembersOf");
                }
            }
        }
        owners.stream()
                .sorted(Comparator.comparing(
                                (Element owner) -> owner.getSimpleName().toString())
                        .thenComparing(Element::toString))
                .forEach(owner -> collect(owner, valueOf(owner, membersOf).toString()));

        TableSource source = new TableSource(elements());
        tables.forEach((name, members) ->
                write(TableSource.PACKAGE, TableSource.className(name), source.table(name, members), intrinsic));
        write(
                TableSource.PACKAGE,
                TableSource.LIBRARY,
                source.library(enumConstants(intrinsic), tables.keySet()),
                intrinsic);
        return false;
    }

    private TypeElement annotationType(Kind kind) {
        return elements().getTypeElement(ANNOTATIONS + TableSource.camelCase(kind.name()));
    }

    private void collect(Element owner, String intrinsic) {
        if (!owner.getModifiers().contains(Modifier.PUBLIC)) {
            error(owner, "a class marked @MembersOf must be public, since generated code calls it");
            return;
        }
        List<Declaration> members = tables.computeIfAbsent(intrinsic, name -> new ArrayList<>());
        for (Element element : owner.getEnclosedElements()) {
            for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
                Element type = annotation.getAnnotationType().asElement();
                if (type.toString().startsWith(ANNOTATIONS) && element instanceof ExecutableElement body) {
                    Kind kind = Kind.valueOf(type.getSimpleName().toString().toUpperCase(Locale.ROOT));
                    add(declare(kind, annotation, owner, body), members, intrinsic);
                }
            }
        }
    }

    private void add(@Nullable Declaration member, List<Declaration> members, String intrinsic) {
        if (member == null) {
            return;
        }
        String what = member.kind() == Kind.CONSTRUCTOR ? "a constructor" : "'" + member.name() + "'";
        members.stream()
                .filter(member::clashesWith)
                .forEach(other -> error(
                        member.body(),
                        intrinsic + " already has " + what + ", in "
                                + other.body().getEnclosingElement()));
        members.add(member);
    }

    /** Null after reporting what is wrong with the declaration. */
    private @Nullable Declaration declare(
            Kind kind, AnnotationMirror annotation, Element owner, ExecutableElement body) {
        String parameters = body.getParameters().stream()
                .map(parameter -> descriptor(parameter.asType()))
                .collect(joining());
        boolean variadic = parameters.equals(REALM + OBJECT + '[' + OBJECT);
        int count = Math.max(body.getParameters().size() - 2, 0);
        boolean fixed = parameters.equals(REALM + OBJECT.repeat(count + 1));
        boolean fits = switch (kind) {
            case METHOD, CONSTRUCTOR -> variadic || (fixed && count <= MAX_ARITY);
            case GETTER -> fixed && count == 0;
            case SETTER -> fixed && count == 1;
            case DATA -> parameters.equals(REALM);
        };
        String result = descriptor(body.getReturnType());
        int length = kind == Kind.METHOD || kind == Kind.CONSTRUCTOR ? (int) attribute(annotation, "length") : -1;

        if (!body.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC))) {
            error(body, "a built-in must be public and static");
        } else if (!fits) {
            error(body, "@" + TableSource.camelCase(kind.name()) + " needs the parameters " + kind.parameters);
        } else if (FOREIGN_RESULTS.contains(result) || body.getReturnType().getKind() == TypeKind.ARRAY) {
            error(
                    body,
                    body.getReturnType()
                            + " is not a JavaScript value; return one, or int, long, double, boolean or void");
        } else if (variadic && length < 0) {
            error(body, "a built-in that takes an Object[] must state its length");
        } else {
            return new Declaration(
                    kind,
                    name(kind, annotation, body),
                    length < 0 ? count : length,
                    attributes(kind, annotation),
                    variadic ? Declaration.VARIADIC : count,
                    internalName(owner),
                    body,
                    '(' + parameters + ')' + result);
        }
        return null;
    }

    private String name(Kind kind, AnnotationMirror annotation, ExecutableElement body) {
        if (kind == Kind.CONSTRUCTOR) {
            return "";
        }
        String given = (String) attribute(annotation, "name");
        return given.isEmpty() ? body.getSimpleName().toString() : given;
    }

    private int attributes(Kind kind, AnnotationMirror annotation) {
        return switch (kind) {
            case METHOD, DATA -> (int) attribute(annotation, "attributes");
            case GETTER, SETTER -> ACCESSOR_ATTRIBUTES;
            case CONSTRUCTOR -> 0;
        };
    }

    private String descriptor(TypeMirror type) {
        return switch (type.getKind()) {
            case BOOLEAN -> "Z";
            case LONG -> "J";
            case BYTE, CHAR, SHORT, INT, FLOAT, DOUBLE, VOID ->
                type.getKind().name().substring(0, 1);
            case ARRAY -> '[' + descriptor(((ArrayType) type).getComponentType());
            case DECLARED -> 'L' + internalName(processingEnv.getTypeUtils().asElement(type)) + ';';
            // The compiler reports a type that it cannot find.
            default -> OBJECT;
        };
    }

    private String internalName(Element type) {
        return elements().getBinaryName((TypeElement) type).toString().replace('.', '/');
    }
}
