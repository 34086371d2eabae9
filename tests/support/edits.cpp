#include "tests/support/edits.h"

#include <fmt/format.h>

#include <stdexcept>

namespace ricochet {
namespace {

/// The lines after a `-` line, joined.
std::string read_replacement(std::istream& lines) {
    std::string text;
    for (std::string line; lines.peek() == '+' && std::getline(lines, line);) {
        text += (text.empty() ? "" : "\n") + line.erase(0, 2);
    }
    return text;
}

}  // namespace

std::string apply_edits(std::istream& lines, std::string source, const std::string& name) {
    for (std::string old; lines.peek() == '-' && std::getline(lines, old);) {
        old.erase(0, 2);
        const std::size_t at = source.find(old);
        if (at == std::string::npos || at != source.rfind(old)) {
            throw std::runtime_error(fmt::format("{}: not found exactly once: {}", name, old));
        }
        source.replace(at, old.size(), read_replacement(lines));
    }
    return source;
}

}  // namespace ricochet
