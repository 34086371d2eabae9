package ricochet;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Runs the driver, and samples its stacks. It takes Worker's arguments. See runner/profile/. */
final class Sampler extends Thread {
    private static final long INTERVAL_MILLISECONDS = 4;

    public static void main(String[] arguments) throws IOException {
        Sampler sampler = new Sampler();
        sampler.setDaemon(true);
        sampler.start();
        Worker.main(arguments);
    }

    @Override
    public void run() {
        try (OutputStream samples = new FileOutputStream("samples")) {
            while (true) {
                sleep(INTERVAL_MILLISECONDS);
                for (var thread : getAllStackTraces().entrySet()) {
                    // One that only waits for another thread is not where the time goes.
                    if (thread.getKey().getState() != State.WAITING) {
                        samples.write(describe(thread.getValue()).getBytes(StandardCharsets.UTF_8));
                    }
                }
            }
        } catch (InterruptedException e) {
            interrupt();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The submission's innermost line. Kotlin gives inlined code lines beyond the file's end. */
    private static String describe(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            String file = frame.getFileName();
            if (file != null && file.startsWith("submission.")) {
                return frame.getLineNumber() + "\n";
            }
        }
        return "";
    }
}
