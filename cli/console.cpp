#include "cli/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>

#include "base/descriptor.h"
#include "base/text.h"
#include "report/log_guard.h"
#include "report/wording/terminal.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

bool is_terminal(int descriptor) {
    return isatty(descriptor) != 0 && variable("TERM") != "dumb";
}

HumanLanguage locale_language() {
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string locale = lower_case(std::string(variable(name)));
        if (locale.empty()) continue;
        // A terminal set to EUC-KR cannot show Korean that is written in UTF-8.
        const bool korean =
            locale.substr(0, locale.find_first_of("_.@")) == "ko" && !contains(locale, "euc");
        return korean ? HumanLanguage::korean : HumanLanguage::english;
    }
    return HumanLanguage::english;
}

Style style_of(int descriptor, std::optional<HumanLanguage> language) {
    const bool terminal = is_terminal(descriptor);
    return {.colour = terminal && variable("NO_COLOR").empty(),
            .language = language.value_or(terminal ? locale_language() : HumanLanguage::english)};
}

std::size_t stderr_columns() {
    winsize size{};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return size.ws_col > 1 ? size.ws_col : 80;
}

/// What a line says apart from its counts.
std::string without_digits(std::string text) {
    std::erase_if(text, [](unsigned char c) { return std::isdigit(c); });
    return text;
}

}  // namespace

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

void print(std::string_view text) {
    write_all(STDOUT_FILENO, without_log_commands(text), "to stdout");
}

void print_error(std::string_view message) noexcept {
    std::fputs(without_log_commands(printable(message) + '\n').c_str(), stderr);
}

Style stdout_style(std::optional<HumanLanguage> language) {
    return style_of(STDOUT_FILENO, language);
}

Style stderr_style(std::optional<HumanLanguage> language) {
    return style_of(STDERR_FILENO, language);
}

std::function<void(std::string_view)> ProgressLine::reporter() {
    if (!is_terminal(STDERR_FILENO)) return {};
    return [this](std::string_view text) { show(text); };
}

void ProgressLine::show(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    const auto since = Clock::now() - shown_at_;
    const std::string line = clip(without_log_commands(printable(text)), stderr_columns() - 1);
    // A count can wait, but a new stage may be the last word for a while.
    if (since < 100ms && without_digits(line) == without_digits(shown_)) return;
    // Spaces, not an escape sequence, cover the old line: NO_COLOR then means no escapes at all.
    const int excess =
        static_cast<int>(display_width(shown_)) - static_cast<int>(display_width(line));
    std::fprintf(stderr, "\r%s%*s", line.c_str(), std::max(excess, 0), "");
    shown_at_ = Clock::now();
    shown_ = line;
}

void ProgressLine::replace_with(const std::string& lasting) {
    const std::scoped_lock lock(mutex_);
    if (!shown_.empty())
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(display_width(shown_)), "");
    shown_.clear();
    std::fputs(without_log_commands(lasting).c_str(), stderr);
}

}  // namespace ricochet
