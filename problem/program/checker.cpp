#include "problem/program/checker.h"

#include "base/messages/formats.h"
#include "base/messages/problem.h"
#include "base/messages/programs.h"
#include "base/text.h"
#include "base/vectors.h"
#include "value/input_format/input_format.h"
#include "value/printed_output.h"

namespace ricochet {
namespace {

/// No space at the end of a line, and one line end after the last word.
std::string without_trailing_spaces(std::string_view text) {
    const auto cut = [](std::string_view part, const char* spaces) {
        return part.substr(0, part.find_last_not_of(spaces) + 1);
    };
    std::string tidy;
    for (text = cut(text, " \t\r\n"); !text.empty();)
        tidy.append(cut(take_until(text, '\n'), " \t\r")).push_back('\n');
    return tidy;
}

/// The output's words between the answer's spaces and line ends. Empty unless they are as many.
std::string laid_out_as(std::string_view answer, std::string_view output) {
    std::string text;
    for (;;) {
        const char* start = answer.data();
        const std::string_view replaced_word = take_output_token(answer);
        const std::string_view word = take_output_token(output);
        if (word.empty() || replaced_word.empty()) return word == replaced_word ? text + '\n' : "";
        text.append(start, replaced_word.data()).append(word);
    }
}

}  // namespace

Checker::Checker(const ProblemDefinition& definition, Builder& builder)
    : program_(definition.checker.value_or(SourceFile{}),
               program_signature(std::make_shared<const InputFormat>()), own_limits(definition),
               builder),
      protocol_(definition.checker_protocol),
      arguments_(definition.checker_arguments),
      forgives_layout_(definition.is_rebuilt_from_statement()) {}

bool Checker::ask_as_testlib(std::string_view input, std::string_view output,
                             std::string_view answer) const {
    const Invocation invocation{
        .arguments = joined({"input", "output", "answer"}, arguments_),
        .files = {{"input", input}, {"output", output}, {"answer", answer}}};
    return program_.run_tool(invocation, ToolExit::testlib).exit.code == 0;
}

bool Checker::ask_as_kattis(std::string_view input, std::string_view output,
                            std::string_view answer) const {
    constexpr int right = 42;
    constexpr int wrong = 43;
    const Invocation invocation{.input = output,
                                .arguments = joined({"input", "answer", "./"}, arguments_),
                                .files = {{"input", input}, {"answer", answer}}};
    const Exit exit = program_.run_tool(invocation, ToolExit::any).exit;
    if (exit.code == right || exit.code == wrong) return exit.code == right;
    throw HarnessError(msg::output_validator_failed(program_.source().name, describe(exit)));
}

bool Checker::ask(std::string_view input, std::string_view output, std::string_view answer) const {
    try {
        return protocol_ == CheckerProtocol::kattis ? ask_as_kattis(input, output, answer)
                                                    : ask_as_testlib(input, output, answer);
    } catch (const HarnessError& error) {
        throw HarnessError(msg::with_input(error.message, abridged(input, 200)));
    }
}

bool Checker::accepts(std::string_view input, std::string_view output,
                      std::string_view answer) const {
    if (!forgives_layout_) return decide(input, output, answer);
    const std::string tidy_output = without_trailing_spaces(output);
    const std::string tidy_answer = without_trailing_spaces(answer);
    if (decide(input, tidy_output, tidy_answer)) return true;
    const std::string laid_out = laid_out_as(tidy_answer, output);
    return !laid_out.empty() && laid_out != tidy_output && decide(input, laid_out, tidy_answer);
}

bool Checker::decide(std::string_view input, std::string_view output,
                     std::string_view answer) const {
    if (ask(input, output, answer)) return true;
    // A rejection accuses someone, so the checker must repeat it, and must take the reference's
    // output.
    const bool takes_answer = ask(input, answer, answer);
    if (takes_answer && !ask(input, output, answer)) return false;
    const auto fault = takes_answer ? msg::checker_by_chance : msg::checker_rejects_reference;
    throw HarnessError(msg::with_input(fault(program_.source().name), abridged(input, 200)));
}

}  // namespace ricochet
