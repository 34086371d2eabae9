// The shapes of the inputs that a validator makes. The harness includes this too.
#pragma once

#include <array>
#include <string_view>

namespace backwards {

/// How the numbers and the letters of one place are spread over their range.
enum class Values : unsigned char {
    tiny,  ///< near zero
    uniform,
    highest,
    lowest,
    boundary,
    magnitudes,  ///< each count of digits is equally likely
    few,
    equal,
    mostly_lowest,
    mostly_highest,
    ascending,
    descending,
    mixed,  ///< another of the above at each place
};

/// How two vertices on one line are chosen.
enum class Edges : unsigned char { random, chain, star, tree, widest };

struct Shape {
    std::string_view name;
    Values values = Values::uniform;
    Edges edges = Edges::random;
};

/// Those that matter most come first.
inline constexpr std::array shapes{
    Shape{"uniform"},
    Shape{"highest", Values::highest, Edges::chain},
    Shape{"tiny", Values::tiny},
    Shape{"lowest", Values::lowest, Edges::star},
    Shape{"descending", Values::descending, Edges::widest},
    Shape{"ascending", Values::ascending, Edges::tree},
    Shape{"few-values", Values::few},
    Shape{"boundary", Values::boundary, Edges::tree},
    Shape{"magnitudes", Values::magnitudes},
    Shape{"equal", Values::equal, Edges::chain},
    Shape{"sparse", Values::mostly_lowest},
    Shape{"dense", Values::mostly_highest},
    Shape{"mixed", Values::mixed},
};

/// No input is larger, whatever the validator allows.
inline constexpr std::size_t most_input_bytes = 8'000'000;

/// Which of the counts and lengths take the size that is asked for.
enum class Sizing : unsigned char {
    any,  ///< each is drawn up to it
    all,
    only_one,  ///< the seed says which; the others are small
    all_but_one,
};

}  // namespace backwards
