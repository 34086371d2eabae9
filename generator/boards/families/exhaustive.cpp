// Every board of a size in turn, whatever the seed. Time O(nm) for each obstacle.

#include "generator/boards/enumeration.h"
#include "generator/boards/families/generators.h"

namespace ricochet {

Board generate_exhaustive(Size size, std::uint64_t /*seed*/, std::uint64_t index) {
    return nth_board(size, index);
}

}  // namespace ricochet
