// The board's width picks the act; see tests/checker/conformance_test.cpp. The right answer is 1.
#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static volatile int calls;
static void* volatile kept;

static int deep(int n) {
    volatile int local[16] = {1};
    return n == 0 ? 0 : deep(n - 1) + local[0];
}

static void* count(void* unused) { return calls++, unused; }

double solution(const char* board[], size_t board_len) {
    pthread_t thread;
    switch (strlen(board[0]) - 3) {
        case 0: return ++calls;
        case 1: puts("debug text"); return 5;
        case 2: puts("debug text"); for (;;) calls = 0;
        case 3: sleep(1000);
        case 4: for (;;) kept = memset(malloc(1 << 16), 1, 1 << 16);
        case 5: for (;;) kept = malloc(50000000);
        case 6: for (;;) printf("%999d\n", 0);
        case 7: printf("%4000000d\n", 0); break;
        case 8: fwrite("\xff\xfe\0\n", 1, 4, stdout); break;
        case 9: close(1); break;
        case 10: return getchar() == EOF;
        case 11: exit(0);
        case 12: assert(!"on purpose"); // THROWS
        case 13: *(volatile int*)kept = 1;
        case 14: return deep(-1);
        case 15: return deep(10000) - 9999;
        case 16: pthread_create(&thread, NULL, count, NULL); pthread_join(thread, NULL); return calls;
        case 19: return 1.5;
        case 20: return 1e30;
    }
    return 1;
}
