// What a validator's calls of testlib come to. stand_in.hpp makes these calls, and trial.hpp
// answers them.
#pragma once

#include <source_location>
#include <string_view>

namespace backwards {

using Number = long long;
using Place = std::source_location;

enum class Kind : unsigned char { number, word, line, character, end_of_file, end_of_line };

struct Bounds {
    Number low = 0;
    Number high = 0;
    int decimals = 0;       ///< a real is a whole number of its last decimal
    bool are_given = true;  ///< and not only those of the type
};

/// `part` tells apart the numbers of a short row that is read by one call.
Number read_number(Place place, Bounds bounds, int part = 0);
/// The result lasts until the next read. `source` is a pattern; an empty one allows anything.
std::string_view read_text(Place place, Kind kind, std::string_view source);
bool is_at_end(Place place, Kind kind);
void read_separator(char separator);

/// A check that fails does not end the run, so that one run shows every value to take back.
void check(Place place, bool holds);
[[noreturn]] void reject(Place place);
void begin_test_case();
bool matches(std::string_view pattern, std::string_view text);

}  // namespace backwards
