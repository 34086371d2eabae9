package ricochet;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The submission's stdout and stderr: buffered, and open again for each case. */
final class Output extends BufferedOutputStream {
    private PrintStream printer;

    Output() { super(new FileOutputStream(FileDescriptor.out), 1 << 16); }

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

    synchronized void drain() {
        try {
            flush();
        } catch (IOException e) {
            count = 0; // the submission closed the descriptor
        }
    }
}
