// Reads arguments into C++ types, and gives results of any type to the host.
// Written in C++14, the oldest dialect in which a submission is tried.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "host.h"

namespace ricochet_adapter {

// A Reader of the site's type makes any `Target` of the same shape: `vector<long long>` for
// `vector<int>`, say.

template <typename Site>
struct Reader {
    using Sent = std::conditional_t<std::is_same<Site, char>::value, int, Site>;

    template <typename Number>
    static const Sent* take(RicochetColumns& from, std::size_t count) {
        static_assert(std::is_arithmetic<Number>::value, "the parameter must take a number");
        const auto* first = reinterpret_cast<const Sent*>(from.scalars);
        from.scalars += count * sizeof(Sent);
        return first;
    }

    template <typename Target>
    static Target one(RicochetColumns& from, int /*level*/) {
        return static_cast<Target>(*take<Target>(from, 1));
    }

    template <typename Target>
    static Target many(RicochetColumns& from, int /*level*/, std::size_t count) {
        const Sent* first = take<typename Target::value_type>(from, count);
        return Target(first, first + count);
    }
};

template <typename Site>
struct ItemReader {
    template <typename Target>
    static Target many(RicochetColumns& from, int level, std::size_t count) {
        Target items(count);
        for (auto& item : items) {
            item = Reader<Site>::template one<typename Target::value_type>(from, level);
        }
        return items;
    }
};

template <>
struct Reader<std::string> : ItemReader<std::string> {
    template <typename Target>
    static Target one(RicochetColumns& from, int level) {
        const char* first = from.scalars;
        from.scalars += *from.lengths[level]++;
        return Target(first, from.scalars);
    }
};

template <typename Item>
struct Reader<std::vector<Item>> : ItemReader<std::vector<Item>> {
    template <typename Target>
    static Target one(RicochetColumns& from, int level) {
        return Reader<Item>::template many<Target>(from, level + 1, *from.lengths[level]++);
    }
};

/// Of the overloads that fit, the one with the highest rank is chosen.
template <int Level>
struct Rank : Rank<Level - 1> {};
template <>
struct Rank<0> {};

class Writer {
public:
    explicit Writer(const RicochetHost& host) : host_(host) {}

    template <typename Value>
    void write(const Value& value) const {
        write(Rank<3>(), value);
    }

private:
    template <typename Value>
    void write(Rank<0> /*rank*/, const Value& /*value*/) const {
        host_.other("a value of another type");
    }

    template <typename Number>
    auto write(Rank<1> /*rank*/, const Number& value) const
        -> decltype(void(static_cast<long double>(value))) {
        host_.number(static_cast<long double>(value), std::is_same<Number, char>::value   ? 'c'
                                                      : std::is_same<Number, bool>::value ? 'b'
                                                                                          : 'd');
    }

    template <typename Range>
    auto write(Rank<1> /*rank*/, const Range& items) const -> decltype(void(items.begin())) {
        host_.array(items.size());
        for (const typename Range::value_type& item : items) write(item);
    }

    template <typename First, typename Second>
    void write(Rank<1> /*rank*/, const std::pair<First, Second>& pair) const {
        host_.array(2);
        write(pair.first);
        write(pair.second);
    }

    template <typename Text, typename = typename Text::traits_type>
    void write(Rank<2> /*rank*/, const Text& text) const {
        host_.text(text.data(), text.size());
    }

    void write(Rank<2> /*rank*/, const char* text) const {
        if (text == nullptr) {
            host_.other("a null pointer");
        } else {
            host_.text(text, std::char_traits<char>::length(text));
        }
    }

    void write(Rank<3> /*rank*/, const std::vector<int>& numbers) const {
        host_.numbers(numbers.data(), numbers.size(), 'i');
    }

    void write(Rank<3> /*rank*/, const std::vector<long long>& numbers) const {
        host_.numbers(numbers.data(), numbers.size(), 'l');
    }

    void write(Rank<3> /*rank*/, const std::vector<double>& numbers) const {
        host_.numbers(numbers.data(), numbers.size(), 'd');
    }

    const RicochetHost& host_;
};

}  // namespace ricochet_adapter
