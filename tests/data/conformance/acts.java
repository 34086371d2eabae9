// The board's width picks the act; see tests/checker/conformance_test.cpp. The right answer is 1.
import java.util.*;

class Solution {
    static int calls;

    int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }

    public Object solution(String[] board) throws Exception {
        List<Object> kept = new ArrayList<>();
        switch (board[0].length() - 3) {
            case 0: return ++calls;
            case 1: System.out.println("debug text"); return 5;
            case 2: System.out.println("debug text"); while (true) calls++;
            case 3: Thread.sleep(1_000_000);
            case 4: while (true) kept.add(new int[1000]);
            case 5: while (true) kept.add(java.nio.ByteBuffer.allocateDirect(50_000_000));
            case 6: while (true) System.out.println("x".repeat(999));
            case 7: System.out.println("x".repeat(4_000_000)); break;
            case 8: System.out.write(new byte[] {-1, -2, 0, 10}); break;
            case 9: System.out.close(); break;
            case 10: return 2 + System.in.read();
            case 11: System.exit(0);
            case 12: throw new IllegalStateException("on purpose"); // THROWS
            case 13: Runtime.getRuntime().halt(134);
            case 14: return deep(-1);
            case 15: return deep(10_000) - 9_999;
            case 16:
                Thread thread = new Thread(null, () -> kept.add(1), "big", 1 << 26);
                thread.start();
                thread.join();
                return kept.get(0);
            case 17: return null;
            case 18: return "1";
            case 19: return 1.5;
            case 20: return 1e30;
        }
        return 1;
    }
}
