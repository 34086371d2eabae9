// Makes libstdc++'s check of an index say the index and the size. This comes before any header.
#ifdef _GLIBCXX_ASSERTIONS
#include <debug/assertions.h>

// <stdio.h> would take names from the submission, so this one has a name of its own.
extern "C" int ricochet_print(int descriptor, const char* format, ...) __asm__("dprintf");

/// runner/worker/crash.cpp looks for these words.
[[noreturn]] inline void ricochet_out_of_range(long index, unsigned long size) {
    ricochet_print(2, "\nricochet: out of range: index %ld is out of range for a size of %lu\n",
                   index, size);
    __builtin_abort();
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): libstdc++'s own name
#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index) \
    ((index) < this->size() ? void() : ricochet_out_of_range(index, this->size()))
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
#endif
