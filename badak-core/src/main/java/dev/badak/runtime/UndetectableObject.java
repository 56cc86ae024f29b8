package dev.badak.runtime;

import dev.badak.values.Null;

/** An object with [[IsHTMLDDA]], like {@code document.all}: falsy, and equal to undefined. Calling it gives null. */
public final class UndetectableObject extends JSObject {
    private static final Shape SHAPE = Shape.root(Shape.CALLABLE, 0);

    public UndetectableObject(Realm realm) {
        super(SHAPE, realm.functionPrototype);
        realm.agent.allObjectsAreTruthy.invalidate();
    }

    @Override
    public Object apply(Object self, Object[] arguments) {
        return Null.VALUE;
    }
}
