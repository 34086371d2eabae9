#include "value/notation.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.h"
#include "value/json.h"
#include "value/value_reader.h"

namespace ricochet {
namespace {

/// The parameter that the next value is for: the one that it names, or the first without a value.
std::size_t next_parameter(ValueReader& reader, const Signature& signature,
                           const Arguments& arguments) {
    const std::string_view label = reader.take_label();
    if (label.empty()) return std::ranges::find(arguments, Value()) - arguments.begin();
    std::vector<std::string_view> names;
    names.reserve(arguments.size());
    for (const Parameter& parameter : signature.parameters) names.push_back(parameter.name);
    const std::size_t index = std::ranges::find(names, label) - names.begin();
    if (index == names.size()) {
        reader.fail(fmt::format("there is no parameter `{:.40}`; did you mean `{}`?", label,
                                nearest_name(label, names)));
    }
    if (arguments[index] != Value()) reader.fail(fmt::format("`{}` is given twice", label));
    return index;
}

void skip_separator(ValueReader& reader) {
    if (!reader.skip(",")) reader.skip(";");
}

}  // namespace

Arguments read_arguments(std::string_view text, const Signature& signature, std::string_view name) {
    ValueReader reader(text, name);
    Arguments arguments(signature.parameters.size());
    for (std::size_t done = 0; done < arguments.size(); ++done) {
        const std::size_t index = next_parameter(reader, signature, arguments);
        const Parameter& parameter = signature.parameters[index];
        arguments[index] = reader.read(parameter.type, fmt::format("`{}`", parameter.name));
        skip_separator(reader);
    }
    if (!reader.at_end()) {
        reader.fail_expecting(
            fmt::format("nothing after the arguments of `{}`", to_string(signature)));
    }
    return arguments;
}

Value read_value(std::string_view text, Type type, std::string_view name) {
    ValueReader reader(text, name);
    reader.take_label();
    Value value = reader.read(type, "the result");
    skip_separator(reader);
    if (!reader.at_end()) reader.fail_expecting("nothing after the value");
    return value;
}

std::string write_arguments(const Arguments& arguments) {
    std::string text;
    for (const Value& argument : arguments) text.append(write_json(argument)) += '\n';
    return text;
}

}  // namespace ricochet
