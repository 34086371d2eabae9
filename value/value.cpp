#include "value/value.h"

#include <algorithm>

#include "base/text.h"

namespace ricochet {

// NOLINTBEGIN(misc-no-recursion): arrays nest

Value::Value(Integers integers) : data_(std::move(integers)) {
    share_if_long();
}

Value::Value(Items items) {
    if (std::ranges::all_of(items, [](const Value& item) { return item.is(Kind::integer); })) {
        auto& flat = data_.emplace<Integers>(items.size());
        std::ranges::transform(items, flat.begin(), &Value::integer);
    } else {
        data_ = std::move(items);
    }
    share_if_long();
}

Value::Value(std::vector<std::string> texts)
    : Value(Items(std::move_iterator(texts.begin()), std::move_iterator(texts.end()))) {}

Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

void Value::share_if_long() {
    // A short array is copied more quickly than it is shared.
    constexpr std::size_t long_array = 256;
    if (size() >= long_array) data_ = std::make_shared<const Value>(std::move(*this));
}

Value Value::item(std::size_t index) const {
    if (const auto* flat = std::get_if<Integers>(&data())) return flat->at(index);
    return std::get<Items>(data()).at(index);
}

std::vector<std::string> Value::texts() const {
    std::vector<std::string> copies(size());
    std::ranges::transform(items(), copies.begin(), &Value::text);
    return copies;
}

bool Value::operator==(const Value& other) const {
    return data() == other.data();
}

std::partial_ordering Value::operator<=>(const Value& other) const {
    if (data().index() != other.data().index()) return data().index() <=> other.data().index();
    switch (kind()) {
        case Kind::nothing:
            return std::partial_ordering::equivalent;
        case Kind::boolean:
            return boolean() <=> other.boolean();
        case Kind::integer:
            return integer() <=> other.integer();
        case Kind::real:
            return real() <=> other.real();
        case Kind::text:
            return text() <=> other.text();
        case Kind::array:
            break;
    }
    const auto compare = [](auto first, auto second) -> std::partial_ordering {
        return std::lexicographical_compare_three_way(first.begin(), first.end(), second.begin(),
                                                      second.end());
    };
    return items().empty() ? compare(integers(), other.integers())
                           : compare(items(), other.items());
}

std::uint64_t hash_of(const Value& value, std::uint64_t seed) {
    const auto of_bytes = [&](auto items) { return hash_bytes(std::as_bytes(items), seed); };
    const auto of_scalar = [&](auto scalar) { return of_bytes(std::span(&scalar, 1)); };
    switch (value.kind()) {
        case Value::Kind::nothing:
            return seed;
        case Value::Kind::boolean:
            return of_scalar(value.boolean());
        case Value::Kind::integer:
            return of_scalar(value.integer());
        case Value::Kind::real:
            return of_scalar(value.real());
        case Value::Kind::text:
            return of_bytes(std::span(value.text()));
        case Value::Kind::array:
            break;
    }
    seed = of_scalar(value.size());
    for (const Value& item : value.items()) seed = hash_of(item, seed);
    return of_bytes(value.integers());
}

// NOLINTEND(misc-no-recursion)

}  // namespace ricochet
