#include <fmt/format.h>

#include "base/errors.h"
#include "base/text.h"
#include "cli/board_file.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/testlib.h"
#include "problem/saved_cases.h"
#include "solutions/variants.h"

namespace ricochet {
namespace {

/// Throws InputError.
std::int64_t read_answer(const std::string& file) {
    const std::string text = read_file(file, max_board_bytes + 1);
    if (const auto answer = parse_answer(text); answer && text.size() <= max_board_bytes)
        return *answer;
    throw InputError(
        fmt::format("{}: holds `{}`, not one integer", file, abridged(trimmed(text), 40)));
}

TestlibResult check_files(const TestlibFiles& files) {
    const int right = solve(read_board_file(files.input));
    if (const std::int64_t jury = read_answer(files.answer); jury != right) {
        return {TestlibResult::fail,
                fmt::format("{}: says {}, but the answer is {}", files.answer, jury, right)};
    }
    try {
        const std::int64_t given = read_answer(files.output);
        if (given == right) return {TestlibResult::ok, fmt::format("the answer is {}", right)};
        return {TestlibResult::wrong_answer, fmt::format("expected {}, got {}", right, given)};
    } catch (const InputError& error) {
        return {TestlibResult::wrong_format, error.what()};
    }
}

}  // namespace

ExitCode run_check(const Options& options) {
    if (options.testlib) return check_as_testlib(options, check_files);
    if (options.operands.size() != 1)
        throw InputError("check takes one board, or - for stdin; see `ricochet check --help`");
    const Board board = read_board_file(options.operands.front());
    const std::string valid = fmt::format("a valid {} board", to_string(board.size()));
    if (!options.answer) {
        print(valid + '\n');
        return ExitCode::passed;
    }
    const int right = solve(board);
    if (right == options.answer) {
        print(fmt::format("{}, and {} is right\n", valid, right));
        return ExitCode::passed;
    }
    print(fmt::format("{}, but the answer is {}, not {}\n", valid, right, *options.answer));
    return ExitCode::rejected;
}

}  // namespace ricochet
