#include "problem/program/tools.h"

#include <fmt/ranges.h>
#include "base/messages/problem.h"
#include "base/messages/programs.h"
#include "base/text.h"
#include "value/input_format/input_format.h"

namespace ricochet {
namespace {

Signature tool_signature() {
    return program_signature(std::make_shared<const InputFormat>());
}

}  // namespace

Generator::Generator(const SourceFile& file, const Limits& limits, Builder& builder)
    : program_(file, tool_signature(), limits, builder) {}

Arguments Generator::input_for(std::vector<std::string> arguments) const {
    const std::string words = fmt::format("{}", fmt::join(arguments, " "));
    try {
        const Finished finished =
            program_.run_tool({.arguments = std::move(arguments)}, ToolExit::success);
        return InputFormat().read(finished.output, program_.source().name + ": its output");
    } catch (const Error& error) {
        throw HarnessError(words.empty() ? error.message
                                         : msg::with_arguments(error.message, words));
    }
}

Validator::Validator(const ToolCall& call, const Limits& limits, Builder& builder)
    : program_(call.file, tool_signature(), limits, builder),
      arguments_(call.arguments),
      time_limit_(limits.time),
      needs_new_processes_(!call.arguments.empty()) {}

std::vector<bool> Validator::accepts(std::span<const Arguments> texts) const {
    constexpr int valid_for_kattis = 42;
    std::vector<Call> calls;
    calls.reserve(texts.size());
    for (const Arguments& text : texts) calls.push_back({&text});
    std::vector<bool> accepted;
    while (accepted.size() < texts.size()) {
        if (!needs_new_processes_) {
            bool is_too_slow = false;
            for (const Outcome& outcome :
                 program_.run_briefly(Batch(calls).subspan(accepted.size()), time_limit_)) {
                if (outcome.value) accepted.push_back(true);
                is_too_slow = is_limit(outcome.ending);
            }
            if (accepted.size() == texts.size()) break;
            // A validator need not manage a larger input than any that its author tried.
            if (is_too_slow && texts[accepted.size()].front().text().size() > mebibyte / 16) {
                accepted.push_back(false);
                continue;
            }
        }
        const int code =
            program_.run_tool({texts[accepted.size()].front().text(), arguments_}, ToolExit::any)
                .exit.code;
        accepted.push_back(code == 0 || code == valid_for_kattis);
        if (accepted.back()) needs_new_processes_ = true;
    }
    return accepted;
}

}  // namespace ricochet
