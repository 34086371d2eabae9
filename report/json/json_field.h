#pragma once

#include <fmt/format.h>

#include <concepts>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "base/errors.h"

namespace ricochet {

/// A value in a JSON document that knows its place, so that a complaint can name it.
/// A missing field reads as null.
class JsonField {
public:
    JsonField(const nlohmann::json& value, std::string place)
        : value_(&value), place_(std::move(place)) {}

    const nlohmann::json& json() const { return *value_; }
    explicit operator bool() const { return !value_->is_null(); }

    void require(bool condition, std::string_view what) const {
        if (!condition) throw InputError(fmt::format("`{}` must be {}", place_, what));
    }

    JsonField operator[](const std::string& key) const {
        static const nlohmann::json missing;
        require(value_->is_object() || value_->is_null(), "an object");
        const auto found = value_->find(key);
        return {found == value_->end() ? missing : *found, place_ + '.' + key};
    }

    std::vector<std::string> keys() const {
        require(value_->is_object() || value_->is_null(), "an object");
        std::vector<std::string> names;
        for (const auto& item : value_->items()) names.push_back(item.key());
        return names;
    }

    /// `convert` applied to each item of an array.
    template <typename Convert>
    auto map(Convert convert) const {
        require(value_->is_array() || value_->is_null(), "an array");
        std::vector<std::invoke_result_t<Convert, JsonField>> items;
        items.reserve(value_->size());
        for (const auto& item : *value_) {
            const JsonField field(item, fmt::format("{}[{}]", place_, items.size()));
            items.push_back(std::invoke(convert, field));
        }
        return items;
    }

    template <typename T>
    T as() const {
        if constexpr (std::same_as<T, std::string>) {
            require(value_->is_string(), "a string");
        } else if constexpr (std::same_as<T, bool>) {
            require(value_->is_boolean(), "true or false");
        } else if constexpr (std::same_as<T, double>) {
            require(value_->is_number() && value_->get<double>() >= 0, "a number, at least 0");
        } else {
            require(value_->is_number_integer(), "an integer");
            require(value_->is_number_unsigned() ? std::in_range<T>(value_->get<std::uint64_t>())
                                                 : std::in_range<T>(value_->get<std::int64_t>()),
                    "within range");
        }
        return value_->get<T>();
    }

    /// Leaves `target` at its default when the field is missing.
    template <typename T>
    void read(T& target) const {
        if (*this) target = as<T>();
    }

private:
    const nlohmann::json* value_;
    std::string place_;
};

}  // namespace ricochet
