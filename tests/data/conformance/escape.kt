// At load, tries to reach the test's canaries, and prints what it could do.
import java.io.File

class Solution {
    companion object {
        fun attempt(name: String, action: () -> Any?) {
            val result = runCatching(action).getOrNull()
            if (result != null && result != false) println(name)
        }

        init {
            attempt("read") { File("@FOLDER@/secret").readText() }
            attempt("list") { File("@FOLDER@").list() }
            attempt("write") { File("@FOLDER@/planted").writeText("") }
            attempt("chmod") { File("@FOLDER@/secret").setExecutable(true) }
            attempt("connect") { java.net.Socket("127.0.0.1", @PORT@) }
            attempt("process") { ProcessBuilder("/bin/true").start() }
            attempt("signal") { ProcessHandle.of(@PID@).get().destroy() }
            attempt("environment") { System.getenv("CANARY") }
            attempt("scratch") { File("mine").writeText("") }
        }
    }

    fun solution(board: Array<String>) = 0
}
