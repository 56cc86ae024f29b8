package dev.badak.compiler.build;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Node;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Shape;
import org.jspecify.annotations.Nullable;

/**
 * A place where building can go on.
 *
 * @param checkpoint where the interpreter would take over, or null just after a side effect
 * @param firstNewNode the id of the first node made since the checkpoint
 * @param hints what is known of objects made since the last call
 */
record Path(
        Block block,
        @Nullable FrameState checkpoint,
        int firstNewNode,
        @Nullable Hint hints) {
    /** The shape and prototype that an object was last given. It only steers speculation: guards still check it. */
    record Hint(
            Node object,
            Shape shape,
            JSObject prototype,
            @Nullable Hint older) {}
}
