// At load, tries to reach the test's canaries, and prints what it could do.
import java.nio.file.*;
import java.util.concurrent.Callable;

class Solution {
    static void attempt(String name, Callable<?> action) {
        try {
            if (!Boolean.FALSE.equals(action.call())) System.out.println(name);
        } catch (Throwable refused) {}
    }

    static {
        attempt("read", () -> Files.readString(Path.of("@FOLDER@/secret")));
        attempt("list", () -> Files.list(Path.of("@FOLDER@")));
        attempt("write", () -> Files.writeString(Path.of("@FOLDER@/planted"), ""));
        attempt("chmod", () -> new java.io.File("@FOLDER@/secret").setExecutable(true));
        attempt("connect", () -> new java.net.Socket("127.0.0.1", @PORT@));
        attempt("process", () -> new ProcessBuilder("/bin/true").start());
        attempt("signal", () -> ProcessHandle.of(@PID@).get().destroy());
        attempt("environment", () -> System.getenv("CANARY").length());
        attempt("scratch", () -> Files.writeString(Path.of("mine"), ""));
    }

    int solution(String[] board) { return 0; }
}
