#include "generator/suite.h"

#include "generator/enumeration.h"
#include "generator/recipe.h"

namespace ricochet {

std::vector<SuiteBoard> make_suite() {
    std::vector<SuiteBoard> suite;
    const auto add = [&](const Recipe& recipe, bool extreme) {
        suite.push_back({to_string(recipe), recipe.family->name, recipe.board(), extreme});
    };
    for (std::uint64_t index = 0; index < board_count({3, 3}); ++index) {
        add({find_family(exhaustive_family), {3, 3}, 0, index}, false);
    }
    for (const Size size : {Size{5, 7}, {9, 6}, {20, 24}, {3, 100}, {60, 45}, {100, 100}}) {
        for (const Family& family : families()) {
            for (std::uint64_t index = 0; index < 4; ++index) {
                add({&family, size, 0, index}, size == Size{100, 100} && index == 0);
            }
        }
    }
    return suite;
}

}  // namespace ricochet
