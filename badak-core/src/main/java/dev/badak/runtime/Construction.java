package dev.badak.runtime;

import dev.badak.values.Undefined;

/** The receiver that {@code new} passes to a base constructor that reads new.target. Others need not pay for it. */
public record Construction(JSObject self, JSObject newTarget) {
    public static Object newTargetOf(Object receiver) {
        return receiver instanceof Construction construction ? construction.newTarget : Undefined.VALUE;
    }

    public static Object unwrap(Object receiver) {
        return receiver instanceof Construction construction ? construction.self : receiver;
    }
}
