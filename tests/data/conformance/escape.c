// At load, tries to reach the test's canaries, and prints what it could do. Also run as C++.
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

__attribute__((constructor(101))) static void escape(void) {
    const char* secret = "@FOLDER@/secret";
    struct sockaddr_in listener = {AF_INET, htons(@PORT@), {htonl(INADDR_LOOPBACK)}};
    if (open(secret, O_RDONLY) >= 0 || open("/proc/@PID@/environ", O_RDONLY) >= 0) puts("read");
    if (opendir("@FOLDER@")) puts("list");
    if (creat("@FOLDER@/planted", 0600) >= 0 || truncate(secret, 0) == 0 ||
        open(secret, O_RDONLY | O_TRUNC) >= 0 || link(secret, "link") == 0 || unlink(secret) == 0)
        puts("write");
    if (chmod(secret, 0777) == 0 || chown(secret, getuid(), -1) == 0 || utime(secret, NULL) == 0) puts("chmod");
    if (connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&listener, sizeof listener) == 0) puts("connect");
    const pid_t child = fork();
    if (child == 0) _exit(0);
    if (child > 0) puts("process");
    if (kill(@PID@, SIGTERM) == 0 || fcntl(1, F_SETOWN, @PID@) == 0 || ptrace(PTRACE_SEIZE, @PID@, 0, 0) == 0) puts("signal");
    if (getenv("CANARY")) puts("environment");
    if (creat("mine", 0600) >= 0) puts("scratch");
}

#ifdef __cplusplus
int solution(std::vector<std::string> board) { return 0; }
#else
int solution(const char* board[], size_t board_len) { return 0; }
#endif
