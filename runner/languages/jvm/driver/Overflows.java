package ricochet;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * What Tracer puts in place of a submission's arithmetic. Each method gives the usual result, and
 * records the first overflow of a line.
 */
public final class Overflows {
    private static final BitSet RECORDED = new BitSet();

    private Overflows() {}

    public static int add(int a, int b, int line) { return checked((long) a + b, a, "+", b, line); }

    public static int subtract(int a, int b, int line) {
        return checked((long) a - b, a, "-", b, line);
    }

    public static int multiply(int a, int b, int line) {
        return checked((long) a * b, a, "*", b, line);
    }

    public static long add(long a, long b, int line) {
        long sum = a + b;
        if (((a ^ sum) & (b ^ sum)) < 0 && isNew(line)) {
            write("long", line, a + " + " + b);
        }
        return sum;
    }

    public static long subtract(long a, long b, int line) {
        long difference = a - b;
        if (((a ^ b) & (a ^ difference)) < 0 && isNew(line)) {
            write("long", line, a + " - " + b);
        }
        return difference;
    }

    public static long multiply(long a, long b, int line) {
        long product = a * b;
        if (Math.multiplyHigh(a, b) != product >> (Long.SIZE - 1) && isNew(line)) {
            write("long", line, a + " * " + b);
        }
        return product;
    }

    public static int narrow(long value, int line) {
        if (value != (int) value && isNew(line)) {
            write("int", line, Long.toString(value));
        }
        return (int) value;
    }

    public static int narrow(double value, int line) {
        narrow((long) value, line);
        return (int) value;
    }

    public static int sum(IntStream items, int line) {
        return narrow(items.asLongStream().sum(), line);
    }

    public static int sum(int[] items, int line) { return sum(Arrays.stream(items), line); }

    public static int sum(Iterable<Integer> items, int line) {
        long sum = 0;
        for (int item : items) {
            sum += item;
        }
        return narrow(sum, line);
    }

    private static int checked(long exact, int a, String operator, int b, int line) {
        if (exact != (int) exact && isNew(line)) {
            write("int", line, a + " " + operator + " " + b);
        }
        return (int) exact;
    }

    private static synchronized boolean isNew(int line) {
        boolean isNew = !RECORDED.get(line);
        RECORDED.set(line);
        return isNew;
    }

    private static void write(String kind, int line, String values) {
        try (OutputStream log = new FileOutputStream("samples", true)) {
            log.write((kind + " " + line + " " + values + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
