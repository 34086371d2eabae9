package ricochet;

import jdk.internal.org.objectweb.asm.Label;
import jdk.internal.org.objectweb.asm.MethodVisitor;
import jdk.internal.org.objectweb.asm.Opcodes;

/** Makes a method tell Branches of each line that it runs, and of each comparison's outcome. */
final class Recorder extends MethodVisitor {
    private final int sourceLines;
    private int line;

    Recorder(MethodVisitor next, int sourceLines) {
        super(Opcodes.ASM8, next);
        this.sourceLines = sourceLines;
    }

    /** Kotlin gives inlined code lines beyond the file's end. */
    @Override
    public void visitLineNumber(int number, Label start) {
        super.visitLineNumber(number, start);
        line = number <= sourceLines ? number : 0;
        if (line > 0) {
            reach(false);
        }
    }

    /** The jump goes by way of a probe, and so does the path past it. */
    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (line == 0 || opcode == Opcodes.GOTO || opcode == Opcodes.JSR) {
            super.visitJumpInsn(opcode, target);
            return;
        }
        Label taken = new Label();
        Label passed = new Label();
        mv.visitJumpInsn(opcode, taken);
        reach(true);
        mv.visitJumpInsn(Opcodes.GOTO, passed);
        mv.visitLabel(taken);
        reach(true);
        mv.visitJumpInsn(Opcodes.GOTO, target);
        mv.visitLabel(passed);
    }

    private void reach(boolean isBranch) {
        mv.visitLdcInsn(Branches.declare(line, isBranch));
        mv.visitMethodInsn(Opcodes.INVOKESTATIC, "ricochet/Branches", "reach", "(I)V", false);
    }
}
