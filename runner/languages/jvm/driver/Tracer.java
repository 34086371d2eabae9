package ricochet;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import jdk.internal.org.objectweb.asm.ClassReader;
import jdk.internal.org.objectweb.asm.ClassVisitor;
import jdk.internal.org.objectweb.asm.ClassWriter;
import jdk.internal.org.objectweb.asm.Label;
import jdk.internal.org.objectweb.asm.MethodVisitor;
import jdk.internal.org.objectweb.asm.Opcodes;

/**
 * Runs a driver on a copy of the classes whose arithmetic goes through Overflows:
 * Tracer SOURCE_LINES DRIVER CLASSES ARGUMENT... See runner/profile/.
 */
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

    private Tracer(MethodVisitor next, int sourceLines) {
        super(Opcodes.ASM8, next);
        this.sourceLines = sourceLines;
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Path classes = Path.of(arguments[2]);
        Path copies = Path.of("traced");
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = copies.resolve(classes.relativize(file));
                byte[] bytes = Files.readAllBytes(file);
                if (file.toString().endsWith(".class")) {
                    bytes = rewrite(bytes, Integer.parseInt(arguments[0]));
                }
                Files.createDirectories(copy.getParent());
                Files.write(copy, bytes);
            }
        }
        arguments[2] = copies.toString();
        Method driver = Class.forName(arguments[1]).getMethod("main", String[].class);
        driver.invoke(null, (Object) Arrays.copyOfRange(arguments, 2, arguments.length));
    }

    private static byte[] rewrite(byte[] classFile, int sourceLines) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM8, writer) {
            @Override
            public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
                MethodVisitor next =
                    super.visitMethod(access, name, descriptor, signature, exceptions);
                // A hash code is meant to wrap around.
                return name.equals("hashCode") ? next : new Tracer(next, sourceLines);
            }
        };
        new ClassReader(classFile).accept(methods, 0);
        return writer.toByteArray();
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
