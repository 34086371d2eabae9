// Calls a C submission, whatever it returns. RICOCHET_ENTRY follows the submission's text.
#include "host.h"

struct RicochetNothing {
    char unused;
};

static inline void ricochet_number(const struct RicochetHost* host, long double value) {
    host->number(value);
}

static inline void ricochet_text(const struct RicochetHost* host, const char* value) {
    host->text(value ? value : "");
}

static inline void ricochet_nothing(const struct RicochetHost* host, struct RicochetNothing value) {
    (void)value;
    host->other("nothing");
}

#define RICOCHET_STRINGS(index) \
    ricochet_host->arguments[index].strings, ricochet_host->arguments[index].count

#define RICOCHET_VALUE_OF(call)                                                 \
    __builtin_choose_expr(__builtin_types_compatible_p(__typeof__(call), void), \
                          ((call), (struct RicochetNothing){0}), (call))

#define RICOCHET_ENTRY(function, ...)                                             \
    __attribute__((visibility("default"))) void ricochet_entry(                   \
        const struct RicochetHost* ricochet_host) {                               \
        ricochet_host->start_clock();                                             \
        __auto_type ricochet_result = RICOCHET_VALUE_OF((function)(__VA_ARGS__)); \
        ricochet_host->stop_clock();                                              \
        _Generic(ricochet_result,                                                 \
            struct RicochetNothing: ricochet_nothing,                             \
            char*: ricochet_text,                                                 \
            const char*: ricochet_text,                                           \
            default: ricochet_number)(ricochet_host, ricochet_result);            \
    }
