package dev.badak.testing;

import dev.badak.engine.EngineOptions;
import dev.badak.engine.EngineOptions.Stress;
import dev.badak.engine.EngineOptions.Tier;

/** The ways in which an engine can run code. */
public enum Mode {
    INTERPRETER(Tier.INTERPRETER, Stress.NONE),
    BACKGROUND(Tier.JVM, Stress.NONE),
    STRESS_COMPILE(Tier.JVM, Stress.COMPILE),
    STRESS_DEOPT(Tier.JVM, Stress.DEOPT);

    public final EngineOptions options;

    Mode(Tier tier, Stress stress) {
        this.options = EngineOptions.of(tier, stress);
    }
}
