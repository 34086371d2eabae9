#include "report/html/carried_inputs.h"

#include <fmt/format.h>

#include "base/files.h"
#include "base/text.h"
#include "report/log_guard.h"
#include "report/wording/terminal.h"
#include "value/json.h"
#include "value/notation.h"

namespace ricochet {
namespace {

/// So that the page still opens at once, and can be sent by mail.
constexpr std::size_t most_carried_bytes = 20 * mebibyte;

std::string text_of_input(const FailedCase& test_case) {
    return test_case.input ? *test_case.input : write_arguments(test_case.arguments);
}

}  // namespace

bool CarriedInputs::add(const std::string& file_name, const FailedCase& test_case) {
    if (cases_.contains(file_name)) return true;
    const std::size_t bytes = text_of_input(test_case).size();
    if (bytes_ + bytes > most_carried_bytes) return false;
    bytes_ += bytes;
    cases_.emplace(file_name, &test_case);
    return true;
}

void CarriedInputs::write(const Sink& sink) const {
    for (const auto& [name, test_case] : cases_) {
        const std::string json =
            write_json(Value::Items{Value(printable(name)), Value(text_of_input(*test_case))});
        // HTML's escapes do not work in a script, so those of JSON hide markup and log commands.
        sink(fmt::format("<script type=\"application/json\" class=\"carried\">{}</script>\n",
                         without_log_commands(replaced(json, "<", "\\u003c"))));
    }
}

}  // namespace ricochet
