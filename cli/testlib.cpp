#include "cli/testlib.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "base/errors.h"
#include "base/files.h"
#include "cli/console.h"
#include "report/wording/terminal.h"

namespace ricochet {
namespace {

struct TestlibWords {
    std::string_view label;    ///< starts the line on stderr
    std::string_view outcome;  ///< names it in the XML report
};

constexpr auto testlib_words = std::to_array<TestlibWords>({
    {"ok", "accepted"},
    {"wrong answer", "wrong-answer"},
    {"wrong output format", "presentation-error"},
    {"FAIL", "fail"},
});

/// Takes well-formed UTF-8. The result is ASCII, and so right in the encoding that testlib
/// declares.
std::string as_ascii_xml(std::string_view text) {
    std::string xml;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             std::ssize(text), &code);
        text.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
        if (code < ' ' || code == 0xFFFE || code == 0xFFFF) {
            xml += '.';
        } else if (code > '~' || code == '<' || code == '>' || code == '&' || code == '"') {
            xml += fmt::format("&#{};", code);
        } else {
            xml += static_cast<char>(code);
        }
    }
    return xml;
}

std::string testlib_report(const TestlibResult& result, bool as_xml) {
    if (!as_xml) return printable(result.message);
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{}\">{}</result>\n",
        testlib_words.at(result.outcome).outcome, as_ascii_xml(printable(result.message)));
}

ExitCode tell_as_testlib(const TestlibResult& result) {
    print_error(fmt::format("{} {}", testlib_words.at(result.outcome).label, result.message));
    return ExitCode{result.outcome};
}

}  // namespace

ExitCode check_as_testlib(const Options& options,
                          const std::function<TestlibResult(const TestlibFiles&)>& check) {
    const std::vector<std::string>& files = options.operands;
    if (files.size() != 4 && (files.size() != 3 || options.appes)) {
        return fail_as_testlib("--testlib takes INPUT OUTPUT ANSWER [REPORT [-appes]]");
    }
    TestlibResult result{};
    try {
        result = check({files[0], files[1], files[2]});
    } catch (const std::exception& error) {
        result = {TestlibResult::fail, error.what()};
    }
    try {
        if (files.size() == 4) write_file(files[3], testlib_report(result, options.appes));
    } catch (const HarnessError& error) {
        return fail_as_testlib(error.what());
    }
    return tell_as_testlib(result);
}

bool asks_for_testlib(const std::vector<std::string>& arguments) {
    return !arguments.empty() && arguments.front() == "check" &&
           std::ranges::count(arguments, "--testlib") > 0;
}

ExitCode fail_as_testlib(std::string_view message) {
    return tell_as_testlib({TestlibResult::fail, std::string(message)});
}

}  // namespace ricochet
