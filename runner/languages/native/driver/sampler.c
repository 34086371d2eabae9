// Preloaded into a sanitized program, whose runtime knows the line of each address. It writes the
// submission's innermost line at each tick of processor time. See runner/profile/.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { interval_microseconds = 4000, most_frames = 32 };

static int samples;
static void (*symbolize)(void* address, const char* format, char* text, size_t size);

// The timer starts anew after each sample, so that the sampler's own time is never sampled.
static void start_timer(void) {
    const struct itimerval once = {.it_value = {.tv_usec = interval_microseconds}};
    setitimer(ITIMER_PROF, &once, NULL);
}

// An address has a place for each function that was inlined there, the innermost first.
static int write_line_of(void* address) {
    char places[4096] = {0};
    symbolize(address, "%l\n%s", places, sizeof places - 2);
    for (const char* place = places; *place != '\0'; place += strlen(place) + 1) {
        if (strstr(place, "submission."))
            return write(samples, place, strcspn(place, "\n") + 1) > 0;
    }
    return 0;
}

static void take_sample(int signal) {
    (void)signal;
    const int saved_errno = errno;
    void* frames[most_frames];
    const int count = backtrace(frames, most_frames);
    for (int at = 0; at < count; ++at) {
        if (write_line_of(frames[at])) break;
    }
    start_timer();
    errno = saved_errno;
}

__attribute__((constructor)) static void start_sampling(void) {
    *(void**)&symbolize = dlsym(RTLD_DEFAULT, "__sanitizer_symbolize_pc");
    samples = open("samples", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (!symbolize || samples < 0) return;
    // The first backtrace loads a library, which a signal handler must not do.
    void* frame = NULL;
    backtrace(&frame, 1);
    // A driver's own descriptors have low numbers, so this one moves out of their way.
    const int opened = samples;
    samples = fcntl(opened, F_DUPFD_CLOEXEC, 64);
    close(opened);
    const struct sigaction action = {.sa_handler = take_sample, .sa_flags = SA_RESTART};
    sigaction(SIGPROF, &action, NULL);
    start_timer();
}
