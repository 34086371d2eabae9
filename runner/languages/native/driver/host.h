// What worker.c offers the adapter that is compiled into a C or C++ submission.
// This comes before the submission's text, so every name is one that nobody else would use.
#ifndef RICOCHET_HOST_H
#define RICOCHET_HOST_H

// NOLINTBEGIN(modernize-avoid-c-arrays): this is C as well

// A copy of stderr for the sanitizers' reports, as a submission may send its own elsewhere.
enum { ricochet_report_descriptor = 100 };  // NOLINT(performance-enum-size): C shares it

// The columns of one parameter, as in protocol.h. Reading a value moves these forward.
struct RicochetColumns {
    const unsigned* lengths[4];
    const char* scalars;
    char letter;
    int depth;
};

// An argument in the forms in which C functions take it.
struct RicochetArgument {
    long long integer;
    double real;
    void* pointer;
    unsigned long sizes[3];  // the longest array of each level
    int* row_sizes;
    unsigned long* wide_row_sizes;
};

// Where a C function in LeetCode's style leaves the lengths of its result.
struct RicochetSizes {
    int rows;  // -1 until it is set
    int* row_sizes;
};

struct RicochetHost {
    struct RicochetColumns* parameters;
    void (*start_clock)(void);
    void (*stop_clock)(void);

    // For C++, which gives its result piece by piece. The letters are those of the protocol.
    void (*number)(long double value, char letter);
    void (*numbers)(const void* first, unsigned long count, char letter);
    void (*text)(const char* first, unsigned long size);
    void (*array)(unsigned long length);
    void (*other)(const char* description);

    // For C; see c_values.h.
    const struct RicochetArgument* (*unpack)(const char* letters);
    void (*pack)(const void* result, const char* shape, struct RicochetSizes sizes);
};

// NOLINTEND(modernize-avoid-c-arrays)

#ifdef RICOCHET_COUNTS_BRANCHES
#ifdef __cplusplus
extern "C" {
#endif
void __gcov_dump(void);
void __gcov_reset(void);
// The driver puts a library's variables back after a call, so the counts go to their file first.
__attribute__((visibility("default"))) void ricochet_after_call(void) {
    __gcov_dump();
    __gcov_reset();
}
#ifdef __cplusplus
}
#endif
#endif

#endif
