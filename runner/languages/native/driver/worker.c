// The driver for C and C++: worker LIBRARY TYPES MODE. See runner/worker/protocol.h.
//
// A warm case gets fresh state in one of two ways. If a copy of the loaded library's variables
// holds all of its state, that is put back. Otherwise it is loaded anew.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <time.h>

#include "c_values.h"
#include "codec.h"
#include "process_state.h"
#include "variables.h"

enum { reply_interval_nanoseconds = 5000000 };

static struct {
    char* path;
    void* handle;
    void (*entry)(const struct RicochetHost*);
    void (*after_call)(void);  // only in a build that counts branches
    bool uses_process_state;
    bool was_called;
} library;

static int64_t started;
static int64_t stopped;

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static void start_clock(void) {
    if (!library.was_called) write_empty_reply(reply_calling);
    library.was_called = true;
    errno = 0;
    started = now();
}

static void stop_clock(void) {
    stopped = now();
}

static void flush_and_die(int signal) {
    fflush_unlocked(stdout);  // not safe in a handler, but the process is lost in any case
    raise(signal);
}

// Keeps the debug output of a submission that crashes or runs out of time.
static void flush_on_death(void) {
    static char handler_stack[1 << 16];
    const stack_t stack = {.ss_sp = handler_stack, .ss_size = sizeof handler_stack};
    sigaltstack(&stack, NULL);
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTERM};
    const struct sigaction action = {.sa_handler = flush_and_die,
                                     .sa_flags = SA_ONSTACK | SA_RESETHAND};
    for (size_t at = 0; at < sizeof signals / sizeof *signals; ++at) {
        sigaction(signals[at], &action, NULL);
    }
}

// GCC's two sanitizers are libraries of their own, and each may close the descriptor that it gets.
static void keep_sanitizer_reports(void) {
    if (dup2(STDERR_FILENO, ricochet_report_descriptor) < 0) return;
    void* const libraries[] = {RTLD_DEFAULT, dlopen("libubsan.so.1", RTLD_NOW | RTLD_NOLOAD)};
    for (size_t at = 0; at < sizeof libraries / sizeof *libraries; ++at) {
        void (*set_descriptor)(intptr_t) = NULL;
        *(void**)&set_descriptor = dlsym(libraries[at], "__sanitizer_set_report_fd");
        const int copy = fcntl(STDERR_FILENO, F_DUPFD, ricochet_report_descriptor);
        if (set_descriptor && copy >= 0) set_descriptor(copy);
    }
}

// A library that has been linked fails to load for few reasons that its source can cause.
static enum ReplyKind blame_for_loading(const char* cause) {
    if (strstr(cause, "zero-fill") || strstr(cause, "static TLS")) return reply_memory;
    return strstr(cause, "undefined symbol") ? reply_threw : reply_driver_failed;
}

static void load(void) {
    library.handle = dlopen(library.path, RTLD_NOW);
    if (library.handle) {
        *(void**)&library.entry = dlsym(library.handle, "ricochet_entry");
        *(void**)&library.after_call = dlsym(library.handle, "ricochet_after_call");
        if (library.entry) return;
        put_reply(reply_driver_failed, "the compiled file has no entry point");
    } else {
        char text[512];
        snprintf(text, sizeof text, "cannot load the compiled file: %s", dlerror());
        put_reply(blame_for_loading(text), text);
    }
    flush_replies();
    _exit(EXIT_FAILURE);
}

static void load_for_reuse(void) {
    remember_process_state();
    open_arena();
    load();
    save_variables(library.path);
    library.uses_process_state = find_process_state(library.handle);
    if (library.uses_process_state && loading_changed_process_state()) variables.complete = false;
}

static void reset(void) {
    if (variables.complete) {
        restore_variables();
        if (library.uses_process_state) reset_process_state();
        return;
    }
    dlclose(library.handle);
    void* still_loaded = dlopen(library.path, RTLD_NOW | RTLD_NOLOAD);
    if (still_loaded) {
        put_reply(reply_left_state, "\037left_globals");
        dlclose(still_loaded);
    }
    reset_process_state();
    load();
}

int main(int argc, char** argv) {
    if (argc != 4) return EXIT_FAILURE;
    library.path = argv[1];
    const bool warm = strcmp(argv[3], "cold") != 0;
    if (getenv("ASAN_OPTIONS")) {
        keep_sanitizer_reports();  // their handlers say more than ours
    } else {
        flush_on_death();
    }
    open_codec(argv[2]);
    const struct RicochetHost host = {codec.parameters, start_clock, stop_clock, put_number,
                                      put_numbers,      put_text,    put_array,  put_other,
                                      unpack,           pack};

    for (uint32_t calls = read_request(); calls > 0; calls = read_request()) {
        for (int64_t replied = now(); calls > 0; --calls) {
            if (library.handle) {
                reset();
            } else if (warm) {
                load_for_reuse();
            } else {
                load();
            }
            begin_result();
            library.entry(&host);
            if (library.after_call) library.after_call();
            end_result(stopped - started);
            if (calls > 1 && stopped - replied < reply_interval_nanoseconds) continue;
            fflush(NULL);
            flush_replies();
            replied = stopped;
        }
    }
    _exit(EXIT_SUCCESS);
}
