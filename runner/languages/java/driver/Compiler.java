package ricochet;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * javac for a file as people save it: its public class may have any name, and its comments any
 * encoding: Compiler SOURCE CLASS_PATH. Exits with 1 when the source is rejected.
 */
final class Compiler extends SimpleJavaFileObject {
    private final String text;

    private Compiler(String file) throws IOException {
        super(URI.create(file), Kind.SOURCE);
        text = new String(Files.readAllBytes(Path.of(file)), StandardCharsets.UTF_8);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind fileKind) {
        return !simpleName.equals("module-info") && !simpleName.equals("package-info");
    }

    public static void main(String[] arguments) throws IOException {
        System.exit(compiles(arguments) ? 0 : 1);
    }

    static boolean compiles(String[] arguments) throws IOException {
        List<JavaFileObject> sources = List.of(new Compiler(arguments[0]));
        List<String> options = List.of("-d", ".", "-cp", arguments[1], "-proc:none", "-nowarn",
            "-Xmaxerrs", "10", "-XDstringConcat=inline");
        return ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, null, options, null, sources)
            .call();
    }
}
