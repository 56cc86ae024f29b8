package dev.badak.compiler;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.runtime.AllocationSampler;
import dev.badak.testing.Mode;
import dev.badak.testing.Trial;
import dev.badak.values.Undefined;
import java.lang.ref.Reference;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The sampler sees what a running function retains in its own variables, in both tiers, and forgets garbage. */
class AllocationSamplingTest {
    /** Enough for about a hundred samples. */
    private static final int OBJECTS = 200_000;

    static Stream<Arguments> cases() {
        return Stream.of("({ next })", "[next]", "new Link(next)", "() => next")
                .flatMap(
                        link -> Stream.of(Mode.INTERPRETER, Mode.STRESS_COMPILE).map(mode -> Arguments.of(mode, link)));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void countsWhatIsRetained(Mode mode, String link) {
        AllocationSampler sampler = new AllocationSampler(bytes -> {});
        long[] retained = new long[1];
        try (Trial trial = new Trial(mode)) {
            trial.session.realm.agent.sampler = sampler;
            trial.define("measure", (chain, unused) -> {
                try {
                    retained[0] = survivors(sampler);
                } finally {
                    Reference.reachabilityFence(chain);
                }
                return Undefined.VALUE;
            });
            trial.run("class Link { constructor(next) { this.next = next; } } const link = (next) => " + link + ";"
                    + """
                    function build(count, keeps) {
                      let chain = null;
                      for (let i = 0; i < count; i++) chain = link(keeps ? chain : null);
                      measure(chain);
                    }
                    """);
            trial.run("build(" + OBJECTS + ", false)");
            assertTrue(retained[0] < 5, () -> "samples of garbage: " + retained[0]);
            trial.run("build(" + OBJECTS + ", true)");
            assertTrue(retained[0] > 25, () -> "samples of the chain: " + retained[0]);
        }
    }

    private static long survivors(AllocationSampler sampler) {
        System.gc();
        sampler.age();
        return sampler.survivors().stream()
                .filter(sample -> !sample.refersTo(null))
                .count();
    }
}
