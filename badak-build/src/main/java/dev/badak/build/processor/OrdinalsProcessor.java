package dev.badak.build.processor;

import java.util.List;
import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Writes the ordinals of an enum as {@code int} constants, which a {@code switch} on an {@code int} can name. */
@SupportedAnnotationTypes("dev.badak.bytecode.Ordinals")
public final class OrdinalsProcessor extends Generator {
    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (TypeElement annotation : annotations) {
            for (Element type : round.getElementsAnnotatedWith(annotation)) {
                if (type.getKind() == ElementKind.ENUM) {
                    writeOrdinals(type, valueOf(type, annotation).toString());
                } else {
                    error(type, "@Ordinals belongs on an enum");
                }
            }
        }
        return false;
    }

    private void writeOrdinals(Element type, String className) {
        List<String> constants = enumConstants(type);
        StringBuilder fields = new StringBuilder();
        for (int i = 0; i < constants.size(); i++) {
            fields.append("    public static final int %s = %s;\n".formatted(constants.get(i), i));
        }
        String body = """
            /** The ordinals of {@link %s}. */
            public final class %s {
            %s
                private %s() {}
            }
            """.formatted(type, className, fields, className);
        write(elements().getPackageOf(type).getQualifiedName().toString(), className, body, type);
    }
}
