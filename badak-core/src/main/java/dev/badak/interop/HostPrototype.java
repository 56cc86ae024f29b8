package dev.badak.interop;

import dev.badak.runtime.Field;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.StackFrame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The members of one Java class in one realm. It is frozen, and makes each function when that is first read. */
final class HostPrototype extends JSObject {
    final Bridge bridge;
    final HostClass type;

    /** Only for a class's static members. */
    private @Nullable HostType typeObject;

    HostPrototype(Bridge bridge, HostClass type) {
        super(type.members.shape, bridge.realm.intrinsic(type.role.parent));
        this.bridge = bridge;
        this.type = type;
        asPrototype();
    }

    HostType typeObject() {
        if (typeObject == null) {
            typeObject = new HostType(this, null, null);
        }
        return typeObject;
    }

    @Override
    protected Object materialize(Field field) {
        return type.members.at(field.index).contentFor(this);
    }

    /** Whether the running instruction loads a property in order to call it. It is too slow to ask every time. */
    boolean isLoadingMethod() {
        List<StackFrame> top = bridge.realm.agent.stackTrace(1);
        return !top.isEmpty()
                && top.get(0)
                        .function()
                        .bytecode()
                        .positions
                        .loadsMethodAt(top.get(0).pc());
    }
}
