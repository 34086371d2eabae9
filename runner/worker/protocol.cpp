#include "runner/worker/protocol.h"

#include "base/text.h"

namespace ricochet {
namespace {

constexpr char argument_separator = '\x1E';
constexpr char string_separator = '\x1F';

/// Three years, in nanoseconds: a forged time must not overflow the sums that it goes into.
constexpr std::int64_t longest_call = 100'000'000'000'000'000;

Outcome nonsense() {
    return {.ending = Ending::crashed, .text = "wrote to a descriptor that belongs to the harness"};
}

Outcome parse_value(std::string_view rest) {
    const auto nanoseconds = parse_number<std::int64_t>(take_until(rest, ' '));
    if (!nanoseconds || *nanoseconds < 0 || *nanoseconds > longest_call || rest.empty())
        return nonsense();
    Outcome outcome{.value = parse_number<std::int64_t>(rest),
                    .time = std::chrono::nanoseconds(*nanoseconds)};
    if (!outcome.value) outcome.text = abridged(replaced(rest, {&string_separator, 1}, " "), 120);
    return outcome;
}

Outcome parse_fault(Ending ending, std::string_view rest) {
    const std::string_view cause = take_until(rest, string_separator);
    return {.ending = ending,
            .text = abridged(cause, 400),
            .details = replaced(rest, {&string_separator, 1}, "\n")};
}

}  // namespace

void append_request(std::string& requests, const Arguments& arguments) {
    for (const Value& argument : arguments) {
        if (&argument != arguments.data()) requests += argument_separator;
        if (argument.is(Value::Kind::integer)) {
            (requests += 'i') += std::to_string(argument.integer());
            continue;
        }
        requests += 's';
        for (const Value& item : argument.items()) {
            (requests += string_separator) += item.text();
        }
    }
    requests += '\n';
}

Arguments parse_request(std::string_view line) {
    Arguments arguments;
    for (std::string_view field : split(line, argument_separator)) {
        if (field.starts_with('i')) {
            arguments.emplace_back(parse_number<std::int64_t>(field.substr(1)).value_or(0));
            continue;
        }
        std::vector<std::string> strings;
        for (field.remove_prefix(1); !field.empty();
             field.remove_prefix(1 + strings.back().size())) {
            strings.emplace_back(field.substr(1, field.find(string_separator, 1) - 1));
        }
        arguments.emplace_back(std::move(strings));
    }
    return arguments;
}

std::optional<Outcome> take_reply(std::string_view& received) {
    if (received.substr(0, max_reply_bytes).find('\n') == std::string_view::npos) {
        if (received.size() < max_reply_bytes) return std::nullopt;
        received = {};
        return nonsense();
    }
    std::string_view line = take_until(received, '\n');
    const std::string_view kind = take_until(line, ' ');
    if (kind == "value") return parse_value(line);
    if (kind == "threw") return parse_fault(Ending::crashed, line);
    if (kind == "no_entry_point") return parse_fault(Ending::no_entry_point, line);
    if (kind == "memory") return Outcome{.ending = Ending::memory_limit};
    return nonsense();
}

}  // namespace ricochet
