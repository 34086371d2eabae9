package ricochet;

import java.util.Map;
import jdk.internal.org.objectweb.asm.Label;
import jdk.internal.org.objectweb.asm.MethodVisitor;
import jdk.internal.org.objectweb.asm.Opcodes;

/** Sends a method's arithmetic through Overflows. */
final class Tracer extends MethodVisitor {
    /** The method of Overflows for each instruction. */
    private static final Map<Integer, String> INSTRUCTIONS =
        Map.of(Opcodes.IADD, "add(III)I", Opcodes.ISUB, "subtract(III)I", Opcodes.IMUL,
            "multiply(III)I", Opcodes.LADD, "add(JJI)J", Opcodes.LSUB, "subtract(JJI)J",
            Opcodes.LMUL, "multiply(JJI)J", Opcodes.L2I, "narrow(JI)I", Opcodes.D2I, "narrow(DI)I");
    /** The same for the libraries' sums. */
    private static final Map<String, String> CALLS = Map.of("java/util/stream/IntStream.sum()I",
        "sum(Ljava/util/stream/IntStream;I)I", "kotlin/collections/ArraysKt.sum([I)I", "sum([II)I",
        "kotlin/collections/CollectionsKt.sumOfInt(Ljava/lang/Iterable;)I",
        "sum(Ljava/lang/Iterable;I)I");

    private final int sourceLines;
    private int line;

    Tracer(MethodVisitor next, int sourceLines) {
        super(Opcodes.ASM8, next);
        this.sourceLines = sourceLines;
    }

    /** Kotlin gives inlined code lines beyond the file's end, so that keeps its caller's line. */
    @Override
    public void visitLineNumber(int number, Label start) {
        if (number <= sourceLines) {
            line = number;
        }
        super.visitLineNumber(number, start);
    }

    @Override
    public void visitInsn(int opcode) {
        if (!callChecked(INSTRUCTIONS.get(opcode))) {
            super.visitInsn(opcode);
        }
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
        if (!callChecked(CALLS.get(owner + "." + name + descriptor))) {
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }
    }

    /** Returns false for null. */
    private boolean callChecked(String method) {
        if (method == null) {
            return false;
        }
        int split = method.indexOf('(');
        mv.visitLdcInsn(line);
        mv.visitMethodInsn(Opcodes.INVOKESTATIC, "ricochet/Overflows", method.substring(0, split),
            method.substring(split), false);
        return true;
    }
}
