package ricochet;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The driver for Java and Kotlin: Worker CLASSES METHOD PARAMETERS STACK_BYTES MODE. See
 * runner/worker/protocol.h. The cold path has no lambdas, whose first use costs a JVM 20 ms.
 */
final class Worker implements Runnable {
    private static final int MOST_FRAMES = 8;

    private final String name;
    private final Class<?>[] parameters;
    private final String mode;
    private final Submission submission;
    private Entry entry;
    /** Null where each case needs a new class loader. */
    private Snapshot snapshot;

    private Worker(String[] arguments) throws IOException {
        submission = new Submission(Submission.read(new File(arguments[0]), ""));
        name = arguments[1];
        parameters = new Class<?>[arguments[2].length()];
        for (int at = 0; at < parameters.length; at++) {
            parameters[at] = arguments[2].charAt(at) == 's' ? String[].class : int.class;
        }
        mode = arguments[4];
    }

    public static void main(String[] arguments) throws IOException {
        new Thread(null, new Worker(arguments), "main", Long.parseLong(arguments[3])).start();
    }

    @Override
    public void run() {
        Output output = new Output();
        // Java has no other way to open a descriptor by its number.
        try (BufferedReader requests =
                 new BufferedReader(new FileReader("/proc/self/fd/3", StandardCharsets.UTF_8));
            OutputStream replies = new FileOutputStream("/proc/self/fd/4")) {
            // Made beforehand, as there may be no memory left to make it.
            byte[] outOfMemory = encode("memory");
            replies.write(encode("ready"));
            for (String request = requests.readLine(); request != null;
                request = requests.readLine()) {
                byte[] reply;
                try {
                    output.install();
                    reply = encode(answer(request));
                } catch (OutOfMemoryError e) {
                    reply = outOfMemory;
                }
                output.run();
                replies.write(reply);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] encode(String reply) {
        return (reply.replace('\n', '\u001f') + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private String answer(String request) {
        try {
            Object[] arguments = parse(request);
            Entry fresh = freshEntry();
            Object receiver = fresh.newReceiver();
            long started = System.nanoTime();
            Object value = fresh.call(receiver, arguments);
            return "value " + (System.nanoTime() - started) + " " + describe(value);
        } catch (Entry.NoEntryPoint e) {
            return "no_entry_point " + e.getMessage();
        } catch (
            ReflectiveOperationException | RuntimeException | LinkageError | StackOverflowError e) {
            return "threw " + describeError(e);
        }
    }

    private Entry freshEntry() throws ReflectiveOperationException, Entry.NoEntryPoint {
        if (entry == null) {
            entry = Entry.find(submission.classes(), name, parameters);
            if (mode.equals("cold")) {
                return entry;
            }
            snapshot = takeSnapshot();
        }
        if (snapshot == null) {
            return entry.in(submission.reloaded());
        }
        snapshot.restore();
        return entry;
    }

    private Snapshot takeSnapshot() throws ReflectiveOperationException {
        try {
            Snapshot taken = new Snapshot(submission);
            return taken.isComplete() || mode.equals("timed") ? taken : null;
        } catch (LinkageError e) {
            return null; // a class fails to initialise, but perhaps no case uses it
        }
    }

    private static Object[] parse(String request) {
        String[] fields = request.split("\u001e");
        Object[] arguments = new Object[fields.length];
        for (int at = 0; at < fields.length; at++) {
            if (fields[at].charAt(0) == 's') {
                String[] strings = fields[at].split("\u001f", -1);
                arguments[at] = Arrays.copyOfRange(strings, 1, strings.length);
            } else {
                arguments[at] = Integer.valueOf(fields[at].substring(1));
            }
        }
        return arguments;
    }

    private static String describe(Object value) {
        if (value == null) {
            return "nothing";
        }
        if (value instanceof Number number) {
            boolean whole = number.doubleValue() == number.intValue();
            return whole ? Integer.toString(number.intValue()) : cut(number.toString());
        }
        if (value instanceof CharSequence || value instanceof Character) {
            return cut("\"" + value + "\"");
        }
        return cut(value.getClass().isArray() ? "an array" : value.toString());
    }

    private static String describeError(Throwable wrapped) {
        Throwable error = wrapped;
        while ((error instanceof InvocationTargetException
                   || error instanceof ExceptionInInitializerError)
            && error.getCause() != null) {
            error = error.getCause();
        }
        if (error instanceof OutOfMemoryError outOfMemory) {
            throw outOfMemory;
        }
        StringBuilder text = new StringBuilder(cut(error.toString()));
        int frames = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            String file = frame.getFileName();
            if (file != null && file.startsWith("submission.") && frames++ < MOST_FRAMES) {
                text.append("\nat ").append(cut(frame.toString()));
            }
        }
        return text.toString();
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), 1000));
    }
}
