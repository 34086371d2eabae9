package ricochet;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Writes down Recorder's points, and the first time that each runs. See branches.h. */
public final class Branches {
    /** The name of each point, until it is reached. */
    private static final List<String> UNREACHED = new ArrayList<>();

    private Branches() {}

    static int declare(int line, boolean isBranch) {
        int point = UNREACHED.size();
        UNREACHED.add(line + " " + (isBranch ? point + 1 : 0) + "\n");
        write("point " + UNREACHED.get(point));
        return point;
    }

    public static void reach(int point) {
        String name = UNREACHED.get(point);
        if (name != null) {
            write("reached " + name);
            UNREACHED.set(point, null);
        }
    }

    private static void write(String entry) {
        try (OutputStream log = new FileOutputStream("samples", true)) {
            log.write(entry.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
