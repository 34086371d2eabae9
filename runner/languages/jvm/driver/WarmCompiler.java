package ricochet;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** A compiler as a function, which a worker calls again and again. See warm_compiler.h. */
final class WarmCompiler {
    private WarmCompiler() {}

    /** The command is a compiler's main class and its arguments. */
    static boolean accepts(String[] command) throws IOException, ReflectiveOperationException {
        String[] arguments = Arrays.copyOfRange(command, 1, command.length);
        if (command[0].equals(Compiler.class.getName())) {
            return Compiler.compiles(arguments);
        }
        Class<?> kotlin = Class.forName(command[0]);
        Object status = kotlin.getMethod("exec", PrintStream.class, String[].class)
                            .invoke(kotlin.getConstructor().newInstance(),
                                new PrintStream(OutputStream.nullOutputStream()), arguments);
        return status.toString().equals("OK");
    }
}
