package ricochet;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import jdk.internal.org.objectweb.asm.ClassReader;
import jdk.internal.org.objectweb.asm.ClassVisitor;
import jdk.internal.org.objectweb.asm.ClassWriter;
import jdk.internal.org.objectweb.asm.MethodVisitor;
import jdk.internal.org.objectweb.asm.Opcodes;

/**
 * Runs a driver on a changed copy of the classes: Instrumenter trace|record SOURCE_LINES DRIVER
 * CLASSES ARGUMENT... The copies have no stack maps, so the JVM must not verify them. See
 * runner/profile/.
 */
final class Instrumenter extends ClassVisitor {
    private final boolean records;
    private final int sourceLines;
    private final boolean isProgram;

    private Instrumenter(ClassWriter writer, String[] arguments) {
        super(Opcodes.ASM8, writer);
        records = arguments[0].equals("record");
        sourceLines = Integer.parseInt(arguments[1]);
        isProgram = Arrays.asList(arguments).contains("program");
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Path copies = Path.of("traced");
        copy(Path.of(arguments[3]), copies, arguments);
        arguments[3] = copies.toString();
        Method driver = Class.forName(arguments[2]).getMethod("main", String[].class);
        driver.invoke(null, (Object) Arrays.copyOfRange(arguments, 3, arguments.length));
    }

    private static void copy(Path from, Path to, String[] arguments) throws IOException {
        if (Files.isDirectory(from)) {
            Files.createDirectories(to);
            for (String name : from.toFile().list()) {
                copy(from.resolve(name), to.resolve(name), arguments);
            }
        } else if (from.toString().endsWith(".class")) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            new ClassReader(Files.readAllBytes(from))
                .accept(new Instrumenter(writer, arguments), ClassReader.SKIP_FRAMES);
            Files.write(to, writer.toByteArray());
        }
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
        if (!records) {
            // A hash code is meant to wrap around.
            return name.equals("hashCode") ? next : new Tracer(next, sourceLines);
        }
        // A function's own tests are no part of it, and nobody wrote a default constructor.
        boolean isLeftOut = (name.equals("main") && !isProgram) || name.equals("toString")
            || (name.equals("<init>") && descriptor.equals("()V"))
            || (access & Opcodes.ACC_BRIDGE) != 0;
        return isLeftOut ? next : new Recorder(next, sourceLines);
    }
}
