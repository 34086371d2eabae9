// A copy of a loaded library's variables. Putting it back is far quicker than loading it anew.
#ifndef RICOCHET_VARIABLES_H
#define RICOCHET_VARIABLES_H

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>

#include "codec.h"

// The submission's variables lie between AddressSanitizer's red zones, which are copied too.
#define UNCHECKED __attribute__((no_sanitize("address")))

// Beyond this, new zero pages from the kernel are cheaper than restoring the old ones.
enum { least_discarded_bytes = 256 << 10, arena_bytes = 256 << 20 };

struct Range {
    char* start;
    size_t bytes;
    char* saved;  // null for pages that were all zeros
};

static struct {
    struct Range* ranges;
    size_t count;
    bool complete;  // false if the library has state elsewhere
} variables;

// What C++ constructors allocate while the library loads lies here, and is copied with it.
static struct {
    char* start;
    size_t used;
} arena;
static _Thread_local bool is_arena_open;

static bool is_in_arena(uintptr_t address) {
    return arena.start && address - (uintptr_t)arena.start < arena_bytes;
}

#ifdef __SANITIZE_ADDRESS__

// Its allocator must stay, for the red zones.
static void open_arena(void) {}

UNCHECKED static void copy_words(char* to, const char* from, size_t bytes) {
    for (size_t at = 0; at < bytes / sizeof(uintptr_t); ++at) {
        ((volatile uintptr_t*)to)[at] = ((const uintptr_t*)from)[at];
    }
}

#else

static void open_arena(void) {
    void* pages = mmap(NULL, arena_bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    is_arena_open = pages != MAP_FAILED;
    if (is_arena_open) arena.start = pages;
}

static void copy_words(char* to, const char* from, size_t bytes) {
    memcpy(to, from, bytes);
}

// The C++ library's other forms of `new` and `delete` call these two.
void* operator_new(size_t size) __asm__("_Znwm");
void operator_delete(void* block) __asm__("_ZdlPv");

void* operator_new(size_t size) {
    if (is_arena_open && size < arena_bytes - arena.used) {
        char* block = arena.start + arena.used;
        arena.used += size / 16 * 16 + 16;
        return block;
    }
    void* block = malloc(size);
    if (block) return block;
    void* (*throwing_new)(size_t) = NULL;
    *(void**)&throwing_new = dlsym(RTLD_NEXT, "_Znwm");
    return throwing_new(size);
}

void operator_delete(void* block) {
    if (!is_in_arena((uintptr_t)block)) free(block);
}

#endif

// NOLINTBEGIN(performance-no-int-to-ptr): addresses come as integers here

static bool points_to_heap(uintptr_t word) {
    Dl_info image;
    void* page = (void*)(word & -(uintptr_t)getpagesize());
    // Two small ints side by side look like a low address; msync tells whether one is mapped.
    return word >> 36 != 0 && word >> 48 == 0 && !is_in_arena(word) &&
           msync(page, 1, MS_ASYNC) == 0 && !dladdr((void*)word, &image);
}

UNCHECKED static void add_range(uintptr_t start, uintptr_t end, bool is_zeros) {
    if (start >= end) return;
    for (uintptr_t at = start; !is_zeros && variables.complete && at < end; at += sizeof at) {
        if (points_to_heap(*(const uintptr_t*)at)) variables.complete = false;
    }
    if (!variables.complete) return;
    struct Range range = {(char*)start, end - start,
                          is_zeros ? NULL : allocated(malloc(end - start))};
    if (is_zeros) {
        madvise(range.start, range.bytes, MADV_NOHUGEPAGE);
    } else {
        copy_words(range.saved, range.start, range.bytes);
    }
    variables.ranges = allocated(realloc(variables.ranges, (variables.count + 1) * sizeof range));
    variables.ranges[variables.count++] = range;
}

UNCHECKED static bool is_zeros(const uintptr_t* words, size_t bytes) {
    for (size_t at = 0; at < bytes / sizeof *words; ++at) {
        if (words[at] != 0) return false;
    }
    return true;
}

// No file backs the memory from `anonymous` on, so a page discarded there comes back as zeros.
static void save_region(uintptr_t start, uintptr_t anonymous, uintptr_t end) {
    const size_t page = getpagesize();
    const uintptr_t first = (anonymous + page - 1) & -page;
    const size_t pages = end > first ? (end - first) / page : 0;
    unsigned char* resident = allocated(malloc(pages + 1));
    if (mincore((void*)first, pages * page, resident) != 0) memset(resident, 1, pages);
    uintptr_t zeros = first;
    for (size_t index = 0; index <= pages; ++index) {
        const uintptr_t at = first + index * page;
        if (index < pages && (!(resident[index] & 1) || is_zeros((uintptr_t*)at, page))) continue;
        if (at - zeros >= least_discarded_bytes) {
            add_range(start, zeros, false);
            add_range(zeros, at, true);
            start = at;
        }
        zeros = at + page;
    }
    add_range(start, end, false);
    free(resident);
}

static int save_segments(struct dl_phdr_info* image, size_t size, void* path) {
    (void)size;
    if (strcmp(image->dlpi_name, path) != 0) return 0;
    const ElfW(Phdr)* const end = image->dlpi_phdr + image->dlpi_phnum;
    uintptr_t read_only_end = 0;
    for (const ElfW(Phdr)* segment = image->dlpi_phdr; segment < end; ++segment) {
        if (segment->p_type == PT_TLS) variables.complete = false;
        if (segment->p_type == PT_GNU_RELRO) read_only_end = segment->p_vaddr + segment->p_memsz;
    }
    for (const ElfW(Phdr)* segment = image->dlpi_phdr; segment < end; ++segment) {
        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_W)) continue;
        const uintptr_t start = segment->p_vaddr > read_only_end ? segment->p_vaddr : read_only_end;
        const uintptr_t base = image->dlpi_addr + segment->p_vaddr;
        save_region((image->dlpi_addr + start) & -sizeof start, base + segment->p_filesz,
                    (base + segment->p_memsz + sizeof start - 1) & -sizeof start);
    }
    return 1;
}

// NOLINTEND(performance-no-int-to-ptr)

static void save_variables(char* library_path) {
    is_arena_open = false;
    variables.complete = true;
    dl_iterate_phdr(save_segments, library_path);
    const uintptr_t start = (uintptr_t)arena.start;
    save_region(start, start, start + arena.used);
}

static void restore_variables(void) {
    for (size_t at = 0; at < variables.count; ++at) {
        const struct Range range = variables.ranges[at];
        if (range.saved) {
            copy_words(range.start, range.saved, range.bytes);
        } else {
            madvise(range.start, range.bytes, MADV_DONTNEED);
        }
    }
}

#endif
