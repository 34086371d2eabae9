#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/shared_text.h"
#include "problem/problem.h"
#include "report/report.h"
#include "runner/languages/language.h"

namespace ricochet {

inline constexpr std::string_view builtin_prefix = "builtin:";

/// The hidden first argument with which the harness starts itself as a built-in's driver.
inline constexpr std::string_view serve_builtin_flag = "--serve-builtin";

struct Submission {
    enum class Kind : std::uint8_t { source, builtin, command };

    Kind kind = Kind::source;
    std::string name;  ///< the path as given, `builtin:NAME` or the command line
    std::shared_ptr<const Problem> problem;
    const Language* language = nullptr;            ///< of a source
    std::optional<std::string> text;               ///< of a source that is in no file
    std::map<std::string, SharedText> companions;  ///< the files that such a source includes
    std::vector<fs::path> also_readable;           ///< to a command
    std::vector<Verdict> expected;                 ///< by the name of a folder above it
    std::uint64_t position = 0;
    std::vector<Message> notes;  ///< on how its source was found
    Message error;               ///< why it gets no verdict, if that is known beforehand
    Message misfit;              ///< how its function differs from the problem's, if it does
    bool is_reference = false;   ///< and so not held to the site's rules
};

/// A source file, which expects the verdict that the name of a folder near it stands for.
Submission source_submission(const fs::path& file, std::shared_ptr<const Problem> problem);

std::string_view language_name(const Submission& submission);

/// A source's text, up to just past the limit; empty for other kinds. Throws InputError.
std::string source_of(const Submission& submission);

/// `source` is `source_of(submission)`. Throws CompileError, or HarnessError.
Program make_program(const Submission& submission, std::string_view source, const Limits& limits,
                     Builder& builder, Checks checks = Checks::none);

}  // namespace ricochet
