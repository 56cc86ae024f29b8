package dev.badak.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.bytecode.generator.Templates;
import dev.badak.syntax.Source;
import dev.badak.values.PropertyKey;
import org.junit.jupiter.api.Test;

class BytecodeVerifierTest {
    private static final int RETURN_THIS = Op.RETURN | (Bytecode.RECEIVER + 1) << Instruction.LOAD_SHIFT;
    private static final int TEST_THIS = Op.JUMP_IF_TRUTHY | (Bytecode.RECEIVER + 1) << Instruction.LOAD_SHIFT;

    private static boolean verify(int... code) {
        SourcePositions positions = Templates.script(new Source("test.js", "")).bytecode().positions;
        int registers = Bytecode.FIRST_PARAMETER;
        return BytecodeVerifier.verify(new Bytecode(
                code,
                new Object[0],
                new PropertyKey[0],
                new FunctionTemplate[0],
                registers,
                registers,
                new Bytecode.SiteCounts(0, 0, 0),
                positions,
                new int[0],
                new int[0]));
    }

    private static void assertFault(String fault, int... code) {
        assertEquals(
                "Invalid bytecode at " + fault,
                assertThrows(IllegalStateException.class, () -> verify(code)).getMessage());
    }

    @Test
    void acceptsALoop() {
        assertTrue(verify(TEST_THIS, 1, 5, Op.LOOP, 0, RETURN_THIS));
    }

    @Test
    void refusesBadOperands() {
        assertFault("0: an operand is out of range", Op.LOAD, Bytecode.FIRST_PARAMETER, Op.RETURN);
        assertFault("0: a store is fused to a jump", Op.JUMP | 1 << Instruction.STORE_SHIFT, 2, RETURN_THIS);
    }

    @Test
    void refusesUnstructuredFlow() {
        assertFault("1: an edge does not lead forward to an instruction", Op.NOP, Op.JUMP, 0);
        assertFault("0: an edge enters a loop past its header", TEST_THIS, 1, 4, Op.NOP, Op.LOOP, 3);
        assertFault("5: the loop has no header of its own", TEST_THIS, 1, 5, Op.LOOP, 0, Op.LOOP, 0);
        assertFault("1: unreachable code", RETURN_THIS, RETURN_THIS);
    }

    @Test
    void refusesAValueCarriedIntoALoop() {
        assertFault("1: the accumulator is read while it is dead", Op.LOAD_CALLEE, Op.NOT, Op.LOOP, 1);
    }
}
