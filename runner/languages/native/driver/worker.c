// The driver for C and C++: worker LIBRARY MODE. See runner/worker/protocol.h.
//
// A warm case gets fresh state in one of two ways. If the loaded library's variables point to no
// heap, they are all of its state, and a copy of them is put back. Otherwise it is loaded anew.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "host.h"

enum { requests_descriptor = 3, replies_descriptor = 4, most_arguments = 16 };

// Beyond this, new zero pages from the kernel are cheaper than restoring the old ones.
enum { most_restored_bytes = 512 << 10 };

// The submission's variables lie between AddressSanitizer's red zones, which are copied too.
#define UNCHECKED __attribute__((no_sanitize("address")))

struct Library {
    const char* path;
    void* handle;
    void (*entry)(const struct RicochetHost*);
    volatile uintptr_t* variables;
    size_t words;
    bool has_thread_locals;
    uintptr_t* saved;
};

static struct timespec started;
static long long nanoseconds;
static char result[256];

static void start_clock(void) {
    nanoseconds = 0;
    clock_gettime(CLOCK_MONOTONIC, &started);
}

static void stop_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    nanoseconds = (now.tv_sec - started.tv_sec) * 1000000000LL + (now.tv_nsec - started.tv_nsec);
}

static void returned_number(long double value) {
    if (value >= LLONG_MIN && value <= LLONG_MAX && value == (long long)value) {
        snprintf(result, sizeof result, "%lld", (long long)value);
    } else {
        snprintf(result, sizeof result, "%.15Lg", value);
    }
}

static void returned_text(const char* value) {
    snprintf(result, sizeof result, "\"%.200s\"", value);
}

static void returned_other(const char* description) {
    snprintf(result, sizeof result, "%s", description);
}

static void reply(const char* kind, const char* text) {
    char line[1024];
    const int length = snprintf(line, sizeof line, "%s%.900s\n", kind, text);
    for (int at = 0; at < length - 1; ++at) {
        if (line[at] == '\n') line[at] = '\x1f';
    }
    if (write(replies_descriptor, line, length) != length) _exit(EXIT_FAILURE);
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

// NOLINTBEGIN(performance-no-int-to-ptr): addresses come as integers here
static int find_variables(struct dl_phdr_info* image, size_t size, void* data) {
    (void)size;
    struct Library* library = data;
    if (strcmp(image->dlpi_name, library->path) != 0) return 0;
    for (int at = 0; at < image->dlpi_phnum; ++at) {
        const ElfW(Phdr)* segment = &image->dlpi_phdr[at];
        if (segment->p_type == PT_TLS) library->has_thread_locals = true;
        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_W)) continue;
        const uintptr_t start = image->dlpi_addr + segment->p_vaddr;
        if (!library->variables) library->variables = (uintptr_t*)(start & -sizeof start);
        const size_t bytes = start + segment->p_memsz - (uintptr_t)library->variables;
        library->words = (bytes + sizeof start - 1) / sizeof start;
    }
    return 1;
}

static bool points_to_heap(uintptr_t word) {
    Dl_info image;
    void* page = (void*)(word & -(uintptr_t)getpagesize());
    // Two small ints side by side look like a low address; msync tells whether one is mapped.
    return word >> 36 != 0 && msync(page, 1, MS_ASYNC) == 0 && !dladdr((void*)word, &image);
}
// NOLINTEND(performance-no-int-to-ptr)

UNCHECKED static void save_variables(struct Library* library) {
    dl_iterate_phdr(find_variables, library);
    const size_t bytes = library->words * sizeof(uintptr_t);
    if (library->has_thread_locals || bytes == 0 || bytes > most_restored_bytes) return;
    for (size_t at = 0; at < library->words; ++at) {
        if (points_to_heap(library->variables[at])) return;
    }
    library->saved = malloc(bytes);
    for (size_t at = 0; library->saved && at < library->words; ++at) {
        library->saved[at] = library->variables[at];
    }
}

UNCHECKED static void reset(struct Library* library) {
    if (library->saved) {
        // Only what changed is written, as the first part is read-only once loaded.
        for (size_t at = 0; at < library->words; ++at) {
            if (library->variables[at] != library->saved[at])
                library->variables[at] = library->saved[at];
        }
        return;
    }
    dlclose(library->handle);
    library->handle = NULL;
    // If it will not go, only a new process has fresh state. The harness starts one.
    if (dlopen(library->path, RTLD_NOW | RTLD_NOLOAD)) _exit(EXIT_SUCCESS);
}

static void load(struct Library* library) {
    library->handle = dlopen(library->path, RTLD_NOW);
    if (library->handle) *(void**)&library->entry = dlsym(library->handle, "ricochet_entry");
    if (library->handle && library->entry) return;
    const char* cause = dlerror();
    reply(cause && strstr(cause, "zero-fill") ? "memory " : "threw ", cause ? cause : "");
    _exit(EXIT_FAILURE);
}

// Each string is allocated alone, so that a read past it meets a red zone. They are listed twice,
// as the submission may overwrite the list that it gets.
static char** parse_strings(char* field, struct RicochetArgument* argument) {
    for (const char* at = field; *at; ++at) argument->count += *at == '\x1f';
    char** owned = (char**)calloc(argument->count + 1, sizeof *owned);
    argument->strings = (const char**)malloc(argument->count ? argument->count * sizeof(char*) : 1);
    if (!owned || !argument->strings) abort();
    strsep(&field, "\x1f");
    for (size_t at = 0; field; ++at)
        argument->strings[at] = owned[at] = strdup(strsep(&field, "\x1f"));
    return owned;
}

static void run_case(const struct Library* library, char* line) {
    struct RicochetArgument arguments[most_arguments] = {{0}};
    char** owned[most_arguments] = {0};
    size_t count = 0;
    for (; line && count < most_arguments; ++count) {
        char* field = strsep(&line, "\x1e");
        if (*field == 'i') arguments[count].integer = strtoll(field + 1, NULL, 10);
        if (*field == 's') owned[count] = parse_strings(field, &arguments[count]);
    }
    const struct RicochetHost host = {arguments,       start_clock,   stop_clock,
                                      returned_number, returned_text, returned_other};
    library->entry(&host);
    fflush(NULL);

    char kind[64];
    snprintf(kind, sizeof kind, "value %lld ", nanoseconds);
    reply(kind, result);
    for (size_t at = 0; at < count; ++at) {
        for (char** text = owned[at]; text && *text; ++text) free(*text);
        free((void*)owned[at]);
        free((void*)arguments[at].strings);
    }
}

int main(int argc, char** argv) {
    FILE* requests = argc == 3 ? fdopen(requests_descriptor, "r") : NULL;
    if (!requests) return EXIT_FAILURE;
    static struct Library library;
    library.path = argv[1];
    const bool warm = strcmp(argv[2], "cold") != 0;
    if (!getenv("ASAN_OPTIONS")) flush_on_death();  // the sanitizers' handlers say more
    reply("ready", "");

    char* line = NULL;
    size_t capacity = 0;
    for (bool first = true; getline(&line, &capacity, requests) > 0; first = false) {
        line[strcspn(line, "\n")] = '\0';
        if (!first) reset(&library);
        if (!library.handle) load(&library);
        if (first && warm) save_variables(&library);
        run_case(&library, line);
    }
    _exit(EXIT_SUCCESS);
}
