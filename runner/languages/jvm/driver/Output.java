package ricochet;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The submission's stdout and stderr: buffered, and flushed also when the JVM is told to end. */
final class Output extends BufferedOutputStream implements Runnable {
    private PrintStream printer;

    Output() {
        super(new FileOutputStream(FileDescriptor.out), 1 << 16);
        Runtime.getRuntime().addShutdownHook(new Thread(this));
    }

    /** Undoes a submission's closing or replacing of the streams. */
    void install() {
        if (printer == null) {
            printer = new PrintStream(this, false, StandardCharsets.UTF_8);
        }
        if (System.out != printer || System.err != printer) {
            System.setOut(printer);
            System.setErr(printer);
        }
    }

    @Override
    public void close() {
        printer = null;
    }

    /** Flushes. */
    @Override
    public synchronized void run() {
        try {
            flush();
        } catch (IOException e) {
            count = 0; // the submission closed the descriptor
        }
    }
}
