package dev.badak.runtime;

/** One global object, and the built-ins that go with it. */
public final class Realm {}
