#pragma once

#include <algorithm>
#include <compare>
#include <concepts>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ricochet {

/// An argument or a result. It does not know its declared type: `int` and `long` are both
/// integers, and a `char` is a text of one character. Texts are UTF-8.
///
/// An array that holds only integers, or nothing, is stored flat, as inputs reach a million items.
/// A value never changes, so the copies of a long array share its items.
class Value {  // NOLINT(misc-no-recursion): arrays nest
public:
    enum class Kind : std::uint8_t { nothing, boolean, integer, real, text, array };
    using Integers = std::vector<std::int64_t>;
    using Items = std::vector<Value>;

    Value() = default;
    Value(std::same_as<bool> auto boolean) : data_(boolean) {}
    Value(std::signed_integral auto integer) : data_(std::int64_t{integer}) {}
    Value(double real) : data_(real) {}
    Value(std::string text) : data_(std::move(text)) {}
    explicit Value(std::string_view text) : data_(std::in_place_type<std::string>, text) {}
    Value(const char* text) : data_(std::string(text)) {}
    Value(Integers integers);
    Value(Items items);
    Value(std::vector<std::string> texts);

    // Not inline, as a variant's are slow to compile and nearly every file needs them.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    Kind kind() const { return std::min(static_cast<Kind>(data_.index()), Kind::array); }
    bool is(Kind wanted) const { return kind() == wanted; }

    // Each of these throws unless the value is of that kind.
    bool boolean() const { return std::get<bool>(data_); }
    std::int64_t integer() const { return std::get<std::int64_t>(data_); }
    double real() const { return std::get<double>(data_); }
    const std::string& text() const { return std::get<std::string>(data_); }

    /// The items of an array are in one of these two, and the other is empty.
    std::span<const std::int64_t> integers() const {
        if (const auto* flat = std::get_if<Integers>(&data())) return *flat;
        return {};
    }
    std::span<const Value> items() const {
        if (const auto* nested = std::get_if<Items>(&data())) return *nested;
        return {};
    }
    /// The length of an array, and 0 for any other value.
    std::size_t size() const { return integers().size() + items().size(); }
    /// A copy of an array's item.
    Value item(std::size_t index) const;
    /// A copy of an array of texts.
    std::vector<std::string> texts() const;

    bool operator==(const Value& other) const;
    /// Arrays and texts of one type are ordered as a dictionary is.
    std::partial_ordering operator<=>(const Value& other) const;

private:
    using Shared = std::shared_ptr<const Value>;
    using Data = std::variant<std::monostate, bool, std::int64_t, double, std::string, Integers,
                              Items, Shared>;

    /// Looks through a `Shared`, which is null only after a move.
    const Data& data() const {
        const auto* shared = std::get_if<Shared>(&data_);
        return shared != nullptr && *shared ? (*shared)->data_ : data_;
    }
    void share_if_long();

    Data data_;
};

using Arguments = std::vector<Value>;

/// Equal for equal values, in every run.
std::uint64_t hash_of(const Value& value, std::uint64_t seed = 0);

}  // namespace ricochet
