#include "problem/program/tools.h"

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

std::string Generator::input_for(std::uint64_t seed) const {
    try {
        return program_.run_tool({.arguments = {std::to_string(seed)}}, ToolExit::success).output;
    } catch (const HarnessError& error) {
        throw HarnessError(msg::with_seed(error.message, seed));
    }
}

Validator::Validator(const SourceFile& file, const Limits& limits, Builder& builder)
    : program_(file, tool_signature(), limits, builder) {}

bool Validator::accepts(std::string_view input) const {
    constexpr int valid_for_kattis = 42;
    const int code = program_.run_tool({input}, ToolExit::any).exit.code;
    return code == 0 || code == valid_for_kattis;
}

}  // namespace ricochet
