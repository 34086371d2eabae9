// Calls a C submission, whatever it returns. RICOCHET_ENTRY follows the submission's text, so it
// uses no name that the submission may have made a macro, not even `int`.
#include "host.h"

struct RicochetNothing {
    char unused;
};

typedef const struct RicochetArgument* RicochetArguments;
typedef int RicochetInt;
typedef unsigned int RicochetUnsigned;

static inline long long ricochet_integer(RicochetArguments all, int index) {
    return all[index].integer;
}

static inline double ricochet_real(RicochetArguments all, int index) {
    return all[index].real;
}

static inline void* ricochet_pointer(RicochetArguments all, int index) {
    return all[index].pointer;
}

static inline unsigned long ricochet_size(RicochetArguments all, int index, int level) {
    return all[index].sizes[level];
}

static inline int* ricochet_row_sizes(RicochetArguments all, int index) {
    return all[index].row_sizes;
}

static inline void* ricochet_wide_row_sizes(RicochetArguments all, int index) {
    return all[index].wide_row_sizes;
}

static inline int* ricochet_returned_size(struct RicochetSizes* sizes) {
    return &sizes->rows;
}

static inline int** ricochet_returned_row_sizes(struct RicochetSizes* sizes) {
    return &sizes->row_sizes;
}

// NOLINTBEGIN(bugprone-macro-parentheses): these take types
// clang-format off
#define RICOCHET_SHAPES(type, letter)                   \
    type: letter "0",                                   \
    type*: letter "1", const type*: letter "1",         \
    type**: letter "2", const type**: letter "2",       \
    type***: letter "3", const type***: letter "3",     \
    type****: letter "4", const type****: letter "4"

#define RICOCHET_SHAPE_OF(value) _Generic((value),                                          \
    RICOCHET_SHAPES(_Bool, "b"), RICOCHET_SHAPES(char, "c"),                                \
    RICOCHET_SHAPES(signed char, "c"), RICOCHET_SHAPES(unsigned char, "C"),                 \
    RICOCHET_SHAPES(short, "h"), RICOCHET_SHAPES(unsigned short, "H"),                      \
    RICOCHET_SHAPES(RicochetInt, "i"), RICOCHET_SHAPES(RicochetUnsigned, "I"),              \
    RICOCHET_SHAPES(long, "l"), RICOCHET_SHAPES(unsigned long, "L"),                        \
    RICOCHET_SHAPES(long long, "l"), RICOCHET_SHAPES(unsigned long long, "L"),              \
    RICOCHET_SHAPES(float, "f"), RICOCHET_SHAPES(double, "d"), long double: "g0",           \
    void*: "v", struct RicochetNothing: "n", default: "?")
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

#define RICOCHET_VALUE_OF(call)                                                 \
    __builtin_choose_expr(__builtin_types_compatible_p(__typeof__(call), void), \
                          ((call), (struct RicochetNothing){0}), (call))

#define RICOCHET_ENTRY(letters, call)                                                   \
    __attribute__((visibility("default"))) void ricochet_entry(                         \
        const struct RicochetHost* ricochet_host) {                                     \
        const RicochetArguments ricochet_arguments = (*ricochet_host->unpack)(letters); \
        struct RicochetSizes ricochet_sizes = {-1, 0};                                  \
        ricochet_host->start_clock();                                                   \
        __auto_type ricochet_result = RICOCHET_VALUE_OF(call);                          \
        ricochet_host->stop_clock();                                                    \
        (*ricochet_host->pack)(&ricochet_result, RICOCHET_SHAPE_OF(ricochet_result),    \
                               ricochet_sizes);                                         \
    }
