package dev.badak.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.engine.EngineOptions.Stress;
import dev.badak.fuzz.Grammar.Production;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FuzzerTest {
    private final Grammar grammar = Grammar.ofPrograms();

    @Test
    void tiersAgreeOnRandomPrograms() throws Exception {
        List<String> reports = new ArrayList<>();
        new Fuzzer(Execution::of, reports::add).run(0, 500, 1);
        assertEquals("", String.join("\n", reports));
    }

    @Test
    void plantedFaultIsFoundAndShrunk() throws Exception {
        List<String> reports = new ArrayList<>();
        Fuzzer fuzzer = new Fuzzer(
                (source, stress) -> Execution.of(
                        stress == Stress.DEOPT ? source.replace("Math.imul", "Math.max") : source, Stress.NONE),
                reports::add);
        assertTrue(fuzzer.run(0, 100, 1).containsKey("another result"));
        for (String report : reports) {
            long seed = Long.parseLong(report.substring("// seed ".length(), report.indexOf(',')));
            String shrunk = report.replaceAll("(?m)^//.*\n", "").replace(Harness.STAND_ALONE, "");
            assertTrue(report.contains("--stress deopt") && shrunk.contains("Math.imul"), report);
            assertTrue(
                    shrunk.length() < Generator.program(grammar, seed).source().length(), report);
        }
    }

    @Test
    void seedDecidesTheProgram() {
        String program = Generator.program(grammar, 7).source();
        assertEquals(program, Generator.program(Grammar.ofPrograms(), 7).source());
        assertNotEquals(program, Generator.program(grammar, 8).source());
    }

    @Test
    void everyProductionIsReached() {
        Set<Production> unused = new HashSet<>();
        grammar.rules().forEach(rule -> unused.addAll(rule.productions()));
        for (int seed = 0; seed < 20_000 && !unused.isEmpty(); seed++) {
            crossOff(Generator.program(grammar, seed), unused);
        }
        assertEquals(Set.of(), unused);
    }

    private static void crossOff(Derivation node, Set<Production> unused) {
        unused.remove(node.production());
        node.fillings().forEach(filling -> filling.forEach(child -> crossOff(child, unused)));
    }

    @Test
    void transcriptTellsLookalikesApart() {
        Execution run = Execution.of("log(-0, 0, NaN, '1', [, undefined], {b: 1, a: 2}, new Error('e'))", Stress.NONE);
        assertEquals(
                "log -0 0 NaN \"1\" {1:undefined,length:2,} {b:1,a:2,} Error: e\n    at fuzz.js:1:51\n",
                run.transcript());
    }
}
