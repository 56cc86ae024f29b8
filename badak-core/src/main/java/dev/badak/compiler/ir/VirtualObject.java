package dev.badak.compiler.ir;

import java.util.List;

/**
 * How to build an object whose allocation was removed. The inputs of its node are those of the allocation, followed by
 * the value of each slot. {@code kind} is the allocation's detail.
 */
public record VirtualObject(Object kind, List<Slot> slots) {}
