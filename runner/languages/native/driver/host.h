// What worker.c offers the adapter that is compiled into a C or C++ submission.
// This comes before the submission's text, so every name is one that nobody else would use.
#ifndef RICOCHET_HOST_H
#define RICOCHET_HOST_H

struct RicochetArgument {
    long long integer;
    const char** strings;
    unsigned long count;
};

// NOLINTBEGIN(modernize-redundant-void-arg): this is C as well
struct RicochetHost {
    const struct RicochetArgument* arguments;
    void (*start_clock)(void);
    void (*stop_clock)(void);
    // The adapter calls one of these with the result.
    void (*number)(long double value);
    void (*text)(const char* value);
    void (*other)(const char* description);
};
// NOLINTEND(modernize-redundant-void-arg)

#define RICOCHET_INTEGER(index) ricochet_host->arguments[index].integer

#endif
