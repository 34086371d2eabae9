#include "checker/source_line.h"

#include "base/text.h"

namespace ricochet {

std::string_view source_line(std::string_view source, int number) {
    for (int line = 1; line < number && !source.empty(); ++line) take_until(source, '\n');
    return trimmed(without_byte_order_mark(take_until(source, '\n')));
}

}  // namespace ricochet
