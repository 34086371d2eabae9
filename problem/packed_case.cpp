#include "problem/packed_case.h"

#include <utility>

#include "base/text.h"
#include "value/packing.h"

namespace ricochet {

PackedCase::PackedCase(Case whole) : outline(std::move(whole)) {
    pack(std::exchange(outline.expected, {}), bytes_);
    for (const Value& argument : std::exchange(outline.arguments, {})) pack(argument, bytes_);
    bytes_.shrink_to_fit();
}

Case PackedCase::unpacked() const {
    Case whole = outline;
    std::string_view rest = bytes_;
    whole.expected = unpack(rest);
    while (!rest.empty()) whole.arguments.push_back(unpack(rest));
    return whole;
}

std::uint64_t PackedCase::content_hash() const {
    return hash_bytes(std::as_bytes(std::span(bytes_)));
}

std::vector<PackedCase> packed(std::vector<Case> cases) {
    return {std::move_iterator(cases.begin()), std::move_iterator(cases.end())};
}

}  // namespace ricochet
