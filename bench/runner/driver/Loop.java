import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Calls {@code solution} on the boards of boards.txt for a second, and prints the calls a second.
 */
final class Loop {
    private static final double NANOSECONDS = 1e9;

    private Loop() {}

    public static void main(String[] arguments) throws Exception {
        List<String[]> boards = Files.readAllLines(Path.of("boards.txt"))
                                    .stream()
                                    .map(line -> line.split(" "))
                                    .toList();
        Class<?> type = Class.forName("Solution");
        Object instance = type.getDeclaredConstructor().newInstance();
        Method solution = type.getMethod("solution", String[].class);
        callsASecond(solution, instance, boards); // so that it is compiled
        System.out.println(callsASecond(solution, instance, boards));
    }

    private static double callsASecond(Method solution, Object instance, List<String[]> boards)
        throws ReflectiveOperationException {
        long started = System.nanoTime();
        long calls = 0;
        for (; System.nanoTime() - started < NANOSECONDS; calls += boards.size()) {
            for (Object board : boards) {
                solution.invoke(instance, board);
            }
        }
        return calls * NANOSECONDS / (System.nanoTime() - started);
    }
}
