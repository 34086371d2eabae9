#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string_view>

#include "report/formats.h"
#include "runner/process/limits.h"

namespace ricochet {

/// Whole lines to stdout, none of which a CI system would obey. Throws HarnessError if that is
/// closed or full.
void print(std::string_view text);

/// One line to stderr, with whatever it quotes made harmless.
void print_error(std::string_view message) noexcept;

/// Colour only for a terminal, and not with NO_COLOR. Unless a `language` is given, it is that of
/// the locale for a terminal, and English for anything else.
Style stdout_style(std::optional<HumanLanguage> language = {});

Style stderr_style(std::optional<HumanLanguage> language);

/// An environment variable; empty if it is not set.
std::string_view variable(const char* name);

/// One line of stderr that is rewritten as work goes on, and erased when this object goes.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { erase(); }

    /// Shows its argument, from any thread. Empty unless stderr is a terminal.
    std::function<void(std::string_view)> reporter();
    /// Prints whole lines that stay, to a terminal or not.
    void replace_with(const std::string& lasting);
    void erase() { replace_with(""); }

private:
    void show(std::string_view text);

    std::mutex mutex_;
    Clock::time_point shown_at_;
    std::string shown_;
};

}  // namespace ricochet
