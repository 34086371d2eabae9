#pragma once

#include <string>
#include <string_view>

#include "value/type.h"

namespace ricochet {

/// Reads values of known types from the start of a text, in JSON or as Java and Python write them.
/// Throws InputError as "name:line: cause".
class ValueReader {
public:
    ValueReader(std::string_view text, std::string_view name);

    /// `subject` says in messages whose value this is.
    Value read(Type type, std::string_view subject);

    /// These skip white space first.
    bool at_end();
    bool skip(std::string_view token);
    /// Takes `name =` and returns the name, or takes nothing and returns an empty one.
    std::string_view take_label();

    [[noreturn]] void fail(std::string_view cause) const;
    /// Says what stands here instead.
    [[noreturn]] void fail_expecting(std::string_view wanted) const;

private:
    void skip_space();
    std::string_view next_word() const;
    Value value(Type type);
    Value array(Type type);
    Value number(Scalar scalar);
    Value boolean();
    Value text(Scalar scalar);
    char32_t escape();
    char32_t code_unit();

    std::string_view text_;
    std::string_view rest_;
    std::string_view name_;
    std::string_view subject_;
};

}  // namespace ricochet
