// Any text gives constraints or an error with its place, and constraints can test any input.
// The bytes are the constraints, then optionally a null byte and a saved case.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "base/errors.h"
#include "base/text.h"
#include "value/constraints/constraints.h"
#include "value/notation.h"

namespace ricochet {
namespace {

const Signature& fuzzed_signature() {
    static const Signature signature = parse_signature(
        "long f(int n, long k, double d, boolean b, String s, long[] a, int[][] e, String[][] t)");
    return signature;
}

/// Nothing if `read` refuses its text, for which it must name the place.
template <typename Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError& error) {
        if (!std::string_view(error.what()).starts_with("fuzz:")) std::abort();
        return {};
    }
}

void test_input(const Constraints& constraints, std::string_view text) {
    const std::optional<Arguments> arguments =
        unless_refused([&] { return read_arguments(text, fuzzed_signature(), "fuzz"); });
    if (!arguments) return;
    if (read_arguments(write_arguments(*arguments), fuzzed_signature(), "written") != *arguments)
        std::abort();
    const Condition* before = constraints.first_violation(*arguments);
    const Condition* after = constraints.first_violation(*arguments, (*arguments)[1]);
    if ((before != nullptr && before->uses_result) || (after != nullptr && !after->uses_result))
        std::abort();
}

}  // namespace
}  // namespace ricochet

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace ricochet;
    std::string_view rest(reinterpret_cast<const char*>(data), size);
    const std::string_view text = take_until(rest, '\0');
    const std::optional<Constraints> constraints =
        unless_refused([&] { return Constraints(fuzzed_signature(), text, {"fuzz"}); });
    if (!constraints) return 0;
    test_input(*constraints, "0 0 0 false '' [] [] []");
    test_input(*constraints, "3 2 0.5 true 'a 가' [1, 2, 2] [[1, 2], [2, 3]] [['a', 'b'], ['c']]");
    test_input(*constraints,
               "-2147483648 -9223372036854775808 1e308 true '😀' [9223372036854775807, -1] "
               "[[], [2147483647, -2147483648]] [[], ['']]");
    // Six indexes over a long array would take for ever, and rightly so.
    if (rest.size() <= 64) test_input(*constraints, rest);
    return 0;
}
