#include <fmt/format.h>

#include "base/errors.h"
#include "base/text.h"
#include "cli/board_file.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "problem/saved_cases.h"
#include "solutions/variants.h"

namespace ricochet {
namespace {

/// testlib's exit codes, and the words that its messages start with.
struct TestlibResult {
    ExitCode code;
    std::string_view label;

    ExitCode operator()(std::string_view message) const {
        print_error(fmt::format("{} {}", label, message));
        return code;
    }
};

constexpr TestlibResult ok{ExitCode{0}, "ok"};
constexpr TestlibResult wrong_answer{ExitCode{1}, "wrong answer"};
constexpr TestlibResult wrong_format{ExitCode{2}, "wrong output format"};
constexpr TestlibResult fail{ExitCode{3}, "FAIL"};

/// Throws InputError.
std::int64_t read_answer(const std::string& file) {
    const std::string text = read_file(file, max_board_bytes + 1);
    if (const auto answer = parse_answer(text); answer && text.size() <= max_board_bytes)
        return *answer;
    throw InputError(
        fmt::format("{}: holds `{}`, not one integer", file, abridged(trimmed(text), 40)));
}

ExitCode check_as_testlib(const std::vector<std::string>& files) {
    if (files.size() != 3) return fail("--testlib takes three files: INPUT OUTPUT ANSWER");
    int right = 0;
    try {
        right = solve(read_board_file(files[0]));
        const std::int64_t jury = read_answer(files[2]);
        if (jury != right)
            return fail(fmt::format("{}: says {}, but the answer is {}", files[2], jury, right));
    } catch (const std::runtime_error& error) {
        return fail(error.what());
    }
    try {
        const std::int64_t given = read_answer(files[1]);
        if (given == right) return ok(fmt::format("the answer is {}", right));
        return wrong_answer(fmt::format("expected {}, got {}", right, given));
    } catch (const InputError& error) {
        return wrong_format(error.what());
    }
}

}  // namespace

ExitCode run_check(const Options& options) {
    if (options.testlib) return check_as_testlib(options.operands);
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
