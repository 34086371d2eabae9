// Calls a C++ submission, whatever it returns. RICOCHET_ENTRY follows the submission's text.
// Written in C++14, the oldest dialect in which a submission is tried.
#include <string>
#include <utility>
#include <vector>

#include "host.h"

namespace ricochet_adapter {

inline std::vector<std::string> strings(const RicochetArgument& argument) {
    return {argument.strings, argument.strings + argument.count};
}

inline void report(const RicochetHost& host, long double value) {
    host.number(value);
}

inline void report(const RicochetHost& host, const std::string& value) {
    host.text(value.c_str());
}

template <typename Element>
void report(const RicochetHost& host, const std::vector<Element>& /*value*/) {
    host.other("a vector");
}

/// Follows any call after a comma: a result picks the overload, and `void` the built-in.
struct Reporter {
    const RicochetHost& host;
    bool reported;
};

template <typename Result>
void operator,(const Result& result, Reporter& reporter) {
    reporter.host.stop_clock();
    report(reporter.host, result);
    reporter.reported = true;
}

// Arguments are moved where the function lets them be, so that no copy is timed.
template <typename Function, typename... Values>
auto pass(int /*preferred*/, Function function, Values&... values)
    -> decltype(function(std::move(values)...)) {
    return function(std::move(values)...);
}

template <typename Function, typename... Values>
auto pass(long /*fallback*/, Function function, Values&... values) {
    return function(values...);
}

template <typename Function, typename... Values>
void ricochet_call(const RicochetHost& host, Function function, Values... values) {
    Reporter reporter{host, false};
    host.start_clock();
    static_cast<void>((ricochet_adapter::pass(0, function, values...), reporter));
    if (!reporter.reported) host.other("nothing");
}

}  // namespace ricochet_adapter

#define RICOCHET_STRINGS(index) ricochet_adapter::strings(ricochet_host->arguments[index])

#define RICOCHET_CALL(function) \
    ::function(static_cast<decltype(ricochet_values)>(ricochet_values)...)

#define RICOCHET_ENTRY(function, ...)                                            \
    extern "C" __attribute__((visibility("default"))) void ricochet_entry(       \
        const RicochetHost* ricochet_host) {                                     \
        ricochet_adapter::ricochet_call(                                         \
            *ricochet_host,                                                      \
            [](auto&&... ricochet_values) -> decltype(RICOCHET_CALL(function)) { \
                return RICOCHET_CALL(function);                                  \
            },                                                                   \
            __VA_ARGS__);                                                        \
        RICOCHET_FLUSH();                                                        \
    }
