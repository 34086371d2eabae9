// Lets a validator or a checker that was written for testlib's conventions follow Kattis's: 42
// means yes and 43 means no, and a checker gets the output on stdin. It needs the GNU C library.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { kattis_yes = 42, kattis_no = 43, kattis_fault = 1 };

static void kattis_end_validator(int status, void* unused) {
    (void)unused;
    _exit(status == 0 || status == kattis_yes ? kattis_yes : kattis_no);
}

static void kattis_end_checker(int status, void* unused) {
    (void)unused;
    // These are testlib's codes for a wrong answer, a wrong form, extra output and too little.
    if (status == 1 || status == 2 || status == 4 || status == 8) _exit(kattis_no);
    _exit(status == 0 ? kattis_yes : kattis_fault);
}

static inline void kattis_start_validator(void) {
    on_exit(kattis_end_validator, NULL);
}

// Turns INPUT ANSWER FEEDBACK_FOLDER into INPUT OUTPUT ANSWER.
static inline void kattis_start_checker(int count, char** arguments) {
    static char output[4096];
    if (count < 4) _exit(kattis_fault);
    snprintf(output, sizeof output, "%s/submitted.txt", arguments[3]);
    FILE* copy = fopen(output, "wb");
    if (copy == NULL) _exit(kattis_fault);
    for (int byte = getchar_unlocked(); byte != EOF; byte = getchar_unlocked())
        putc_unlocked(byte, copy);
    if (ferror(copy) || fclose(copy) != 0) _exit(kattis_fault);
    arguments[3] = arguments[2];
    arguments[2] = output;
    on_exit(kattis_end_checker, NULL);
}
