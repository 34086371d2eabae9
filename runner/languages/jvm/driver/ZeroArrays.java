package ricochet;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * The long arrays that start as all zeros. A small case touches little of them, and reading them
 * whole takes longer than many cases. So only the blocks that were once found written are cleared
 * after every case, and the others are looked at once for many cases.
 */
final class ZeroArrays {
    private static final int BLOCK_ITEMS = 2048;
    private static final int SHORTEST = 512;

    private record Block(Object array, int start, int length, Object zeros) {
        /** False for the rarer types of array. */
        boolean isZeros() {
            int end = start + length;
            if (array instanceof int[] items) {
                return Arrays.equals(items, start, end, (int[]) zeros, 0, length);
            }
            if (array instanceof long[] items) {
                return Arrays.equals(items, start, end, (long[]) zeros, 0, length);
            }
            return array instanceof boolean[] items
                && Arrays.equals(items, start, end, (boolean[]) zeros, 0, length);
        }

        void clear() {
            System.arraycopy(zeros, 0, array, start, length);
        }
    }

    private final Map<Class<?>, Object> zerosByType = new IdentityHashMap<>();
    private final List<Block> unwritten = new ArrayList<>();
    private final List<Block> written = new ArrayList<>();

    /** Returns false, and leaves the array alone, unless it is of this kind. */
    boolean adopt(Object array) {
        int length = Array.getLength(array);
        Class<?> item = array.getClass().getComponentType();
        if (!item.isPrimitive() || length < SHORTEST) {
            return false;
        }
        Object zeros =
            zerosByType.computeIfAbsent(item, type -> Array.newInstance(type, BLOCK_ITEMS));
        List<Block> blocks = new ArrayList<>();
        for (int start = 0; start < length; start += BLOCK_ITEMS) {
            Block block = new Block(array, start, Math.min(BLOCK_ITEMS, length - start), zeros);
            if (!block.isZeros()) {
                return false;
            }
            blocks.add(block);
        }
        unwritten.addAll(blocks);
        return true;
    }

    void clearWritten() {
        for (Block block : written) {
            // Reading is quicker than writing.
            if (!block.isZeros()) {
                block.clear();
            }
        }
    }

    /** Returns whether the last cases wrote to a block that was not cleared between them. */
    boolean findWritten() {
        return unwritten.removeIf(block -> !block.isZeros() && written.add(block));
    }
}
