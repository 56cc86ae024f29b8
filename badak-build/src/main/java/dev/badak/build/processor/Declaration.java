package dev.badak.build.processor;

import javax.lang.model.element.ExecutableElement;

/** One checked member of an intrinsic. The components are those of the engine's {@code Member}. */
record Declaration(
        Kind kind,
        String name,
        int length,
        int attributes,
        int arity,
        String owner,
        ExecutableElement body,
        String descriptor) {
    static final int VARIADIC = -1;

    /** Each kind is declared by the annotation of the same name. */
    enum Kind {
        METHOD("(Realm, Object self), then up to four Object arguments or one Object[]"),
        GETTER("(Realm, Object self)"),
        SETTER("(Realm, Object self, Object value)"),
        DATA("(Realm)"),
        CONSTRUCTOR("(Realm, Object newTarget), then up to four Object arguments or one Object[]");

        final String parameters;

        Kind(String parameters) {
            this.parameters = parameters;
        }
    }

    /** Only a getter and a setter can share a name. */
    boolean clashesWith(Declaration other) {
        return name.equals(other.name) && (kind == other.kind || !isAccessor() || !other.isAccessor());
    }

    private boolean isAccessor() {
        return kind == Kind.GETTER || kind == Kind.SETTER;
    }
}
