#include "value/packing.h"

#include <bit>

namespace ricochet {
namespace {

enum class Tag : std::uint8_t { nothing, boolean, integer, real, text, integers, items };

/// Seven bits a byte, the lowest first. The high bit says that more follow.
void pack_unsigned(std::uint64_t number, std::string& bytes) {
    for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
    bytes += static_cast<char>(number);
}

std::uint64_t unpack_unsigned(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) return number;
    }
}

/// The sign goes into the lowest bit, so that a small negative number is short too.
void pack_signed(std::int64_t number, std::string& bytes) {
    pack_unsigned(
        static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63), bytes);
}

std::int64_t unpack_signed(std::string_view& bytes) {
    const std::uint64_t number = unpack_unsigned(bytes);
    return static_cast<std::int64_t>(number >> 1) ^ -static_cast<std::int64_t>(number & 1);
}

}  // namespace

// NOLINTBEGIN(misc-no-recursion): arrays nest

void pack(const Value& value, std::string& bytes) {
    const auto start = [&](Tag tag, std::uint64_t number) {
        bytes += static_cast<char>(tag);
        pack_unsigned(number, bytes);
    };
    switch (value.kind()) {
        case Value::Kind::nothing:
            return start(Tag::nothing, 0);
        case Value::Kind::boolean:
            return start(Tag::boolean, value.boolean() ? 1 : 0);
        case Value::Kind::integer:
            return start(Tag::integer, static_cast<std::uint64_t>(value.integer()));
        case Value::Kind::real:
            return start(Tag::real, std::bit_cast<std::uint64_t>(value.real()));
        case Value::Kind::text:
            start(Tag::text, value.text().size());
            bytes += value.text();
            return;
        case Value::Kind::array:
            start(value.items().empty() ? Tag::integers : Tag::items, value.size());
            for (const std::int64_t integer : value.integers()) pack_signed(integer, bytes);
            for (const Value& item : value.items()) pack(item, bytes);
    }
}

Value unpack(std::string_view& bytes) {
    const auto tag = static_cast<Tag>(unpack_unsigned(bytes));
    const std::uint64_t number = unpack_unsigned(bytes);
    switch (tag) {
        case Tag::nothing:
            return {};
        case Tag::boolean:
            return number != 0;
        case Tag::integer:
            return static_cast<std::int64_t>(number);
        case Tag::real:
            return std::bit_cast<double>(number);
        case Tag::text: {
            Value text(bytes.substr(0, number));
            bytes.remove_prefix(number);
            return text;
        }
        case Tag::integers: {
            Value::Integers integers(number);
            for (std::int64_t& integer : integers) integer = unpack_signed(bytes);
            return integers;
        }
        case Tag::items:
            break;
    }
    Value::Items items;
    items.reserve(number);
    while (items.size() < number) items.push_back(unpack(bytes));
    return items;
}

// NOLINTEND(misc-no-recursion)

}  // namespace ricochet
