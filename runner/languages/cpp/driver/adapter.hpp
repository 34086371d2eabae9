// Calls a C++ submission, whatever it takes and returns. RICOCHET_ENTRY follows the submission's
// text, so it uses no name that the submission may have made a macro, not even `int`.
// Written in C++14, the oldest dialect in which a submission is tried.
#include "codec.hpp"

// The site's types, by their letters in the protocol.
namespace ricochet_types {
// NOLINTBEGIN(readability-identifier-naming)
using ricochet_i = int;
using ricochet_l = long long;
using ricochet_d = double;
using ricochet_b = bool;
using ricochet_c = char;
using ricochet_s = std::string;
template <typename Item>
using ricochet_array = std::vector<Item>;
// NOLINTEND(readability-identifier-naming)
}  // namespace ricochet_types

namespace ricochet_adapter {

template <typename... Each>
struct RicochetTypes {};

/// Stands for the class of a free function.
struct RicochetNoClass {};

/// Follows a call after a comma: a result picks the overload, and `void` the built-in. The clock
/// thus stops before the arguments are destroyed.
struct Reporter {
    const RicochetHost& host;
    bool reported;
};

template <typename Result>
void operator,(const Result& result, Reporter& reporter) {
    reporter.host.stop_clock();
    Writer(reporter.host).write(result);
    reporter.reported = true;
}

// Arguments are moved where the function lets them be, so that no copy is timed.
template <typename Function, typename... Values>
auto pass(Rank<1> /*rank*/, Function function, Reporter& reporter, Values&... values)
    -> decltype(function(reporter, std::move(values)...)) {
    function(reporter, std::move(values)...);
}

template <typename Function, typename... Values>
auto pass(Rank<0> /*rank*/, Function function, Reporter& reporter, Values&... values)
    -> decltype(function(reporter, values...)) {
    function(reporter, values...);
}

// These only name the types that a function declares. `Tag` puts that off until they are needed.
template <typename Result, typename... Each, typename Tag>
RicochetTypes<std::decay_t<Each>...> ricochet_declared(Result (*)(Each...), Tag);
template <typename Result, typename Class, typename... Each, typename Tag>
RicochetTypes<std::decay_t<Each>...> ricochet_declared(Result (Class::*)(Each...), Tag);
template <typename Result, typename Class, typename... Each, typename Tag>
RicochetTypes<std::decay_t<Each>...> ricochet_declared(Result (Class::*)(Each...) const, Tag);

// The site's types if the function takes them, and otherwise those that it declares.
template <typename Function, typename Declared, typename... Site>
auto argument_types(Rank<1>, Function function, Declared, RicochetTypes<Site...>)
    -> decltype(ricochet_adapter::pass(Rank<1>(), function, std::declval<Reporter&>(),
                                       std::declval<Site&>()...),
                RicochetTypes<Site...>());
template <typename Function, typename Declared, typename Site>
auto argument_types(Rank<0>, Function, Declared declared, Site) -> decltype(declared(0));

template <typename Function, typename... Values>
void call_with(const RicochetHost& host, Function function, Values... values) {
    Reporter reporter{host, false};
    host.start_clock();
    ricochet_adapter::pass(Rank<1>(), function, reporter, values...);
    if (reporter.reported) return;
    host.stop_clock();
    host.other("nothing");
}

template <typename Function, typename... Site, typename... Target, std::size_t... Index>
void read_and_call(const RicochetHost& host, Function function, RicochetTypes<Site...> /*site*/,
                   RicochetTypes<Target...> /*target*/, std::index_sequence<Index...> /*indexes*/) {
    ricochet_adapter::call_with(host, function,
                                Reader<Site>::template one<Target>(host.parameters[Index], 0)...);
}

template <typename Function, typename Declared, typename... Site>
void ricochet_call(const RicochetHost& host, Function function, Declared declared,
                   RicochetTypes<Site...> site) {
    using Targets = decltype(ricochet_adapter::argument_types(Rank<1>(), function, declared, site));
    ricochet_adapter::read_and_call(host, function, site, Targets(),
                                    std::index_sequence_for<Site...>());
}

}  // namespace ricochet_adapter

#define RICOCHET_CALL(callee) callee(static_cast<decltype(ricochet_values)>(ricochet_values)...)

// The object lies on the heap, as its members may be large.
// NOLINTBEGIN(bugprone-macro-parentheses): these take types and names
#define RICOCHET_ENTRY(Class, callee, function, ...)                                  \
    extern "C" __attribute__((visibility("default"))) void ricochet_entry(            \
        const RicochetHost* ricochet_host) {                                          \
        using namespace ricochet_types;                                               \
        auto* ricochet_object = new Class();                                          \
        ricochet_adapter::ricochet_call(                                              \
            *ricochet_host,                                                           \
            [=](auto& ricochet_reporter,                                              \
                auto&&... ricochet_values) -> decltype(void(RICOCHET_CALL(callee))) { \
                static_cast<void>((RICOCHET_CALL(callee), ricochet_reporter));        \
            },                                                                        \
            [](auto ricochet_tag) -> decltype(ricochet_adapter::ricochet_declared(    \
                                      &function, ricochet_tag)) { return {}; },       \
            ricochet_adapter::RicochetTypes<__VA_ARGS__>());                          \
        delete ricochet_object;                                                       \
        RICOCHET_FLUSH();                                                             \
    }
// NOLINTEND(bugprone-macro-parentheses)
