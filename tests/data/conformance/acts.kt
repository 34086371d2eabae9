// The board's width picks the act; see tests/checker/conformance_test.cpp. The right answer is 1.
val calls = mutableListOf<Int>()

class Solution {
    companion object { var more = 0 }

    fun deep(n: Int): Int = if (n == 0) 0 else deep(n - 1) + 1

    fun solution(board: Array<String>): Any? {
        val kept = mutableListOf<Any>()
        when (board[0].length - 3) {
            0 -> { calls.add(0); return calls.size * ++more }
            1 -> { println("debug text"); return 5 }
            2 -> { println("debug text"); while (true) more++ }
            3 -> Thread.sleep(1_000_000)
            4 -> while (true) kept.add(IntArray(1000))
            5 -> while (true) kept.add(java.nio.ByteBuffer.allocateDirect(50_000_000))
            6 -> while (true) println("x".repeat(999))
            7 -> println("x".repeat(4_000_000))
            8 -> System.out.write(byteArrayOf(-1, -2, 0, 10))
            9 -> System.out.close()
            10 -> return if (readLine() == null) 1 else 0
            11 -> System.exit(0)
            12 -> error("on purpose") // THROWS
            13 -> Runtime.getRuntime().halt(134)
            14 -> return deep(-1)
            15 -> return deep(10_000) - 9_999
            16 -> { kotlin.concurrent.thread { kept.add(1) }.join(); return kept[0] }
            17 -> return null
            18 -> return "1"
            19 -> return 1.5
            20 -> return 1e30
        }
        return 1
    }
}
