#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/errors.h"
#include "base/text.h"
#include "cli/options.h"

namespace ricochet {

/// Declares the options of one command.
class Declare {
public:
    Declare(CLI::App& command, Options& filled) : options(filled), command_(command) {}

    void operands(const char* name, std::size_t least, std::size_t most, const char* help) const {
        // An option that allows extra arguments would split `[1, 2]` into two of them, so this one
        // expects ever more instead.
        constexpr int any_number = CLI::detail::expected_max_vector_size;
        command_.add_option(name, options.operands, help)
            ->type_name("")
            ->required(least > 0)
            ->expected(any_number, any_number)
            ->allow_extra_args(false)
            ->take_all();
        command_.callback([=, &given = options.operands] {
            if (given.size() < least || given.size() > most) {
                throw CLI::ValidationError(
                    fmt::format("{}: too {}", name, given.size() < least ? "few" : "many"));
            }
        });
    }

    CLI::Option* flag(const char* name, bool& target, const char* help) const {
        return command_.add_flag(name, target, help);
    }

    CLI::Option* text(const char* name, const char* value, std::string& target,
                      const char* help) const {
        const auto not_empty = [](const std::string& given) {
            return given.empty() ? "the value is empty" : "";
        };
        return command_.add_option(name, target, help)->type_name(value)->check(not_empty);
    }

    /// One value each time that it is given.
    void texts(const char* name, const char* value, std::vector<std::string>& target,
               const char* help) const {
        command_.add_option(name, target, help)->type_name(value)->allow_extra_args(false);
    }

    CLI::Option* parsed(const char* name, const char* value,
                        const std::function<void(const std::string&)>& parse,
                        const char* help) const {
        return command_.add_option_function<std::string>(name, parse, help)->type_name(value);
    }

    /// Parsed here, as CLI11 reads 010 as octal and wraps -1 around.
    template <typename Number>
    CLI::Option* number(const char* name, const char* value, std::optional<Number>& target,
                        std::type_identity_t<Number> least, std::type_identity_t<Number> most,
                        const char* help) const {
        const auto parse = [=, &target](const std::string& given) {
            target = parse_number<Number>(given);
            if (target && *target >= least && *target <= most) return;
            throw InputError(fmt::format("{} takes a {}number from {} to {}, not `{}`", name,
                                         std::is_integral_v<Number> ? "whole " : "", least, most,
                                         given));
        };
        return parsed(name, value, parse, help);
    }

    Options& options;

private:
    CLI::App& command_;
};

}  // namespace ricochet
