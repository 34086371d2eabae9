#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/message.h"
#include "runner/build/builder.h"
#include "runner/build/program.h"
#include "runner/build/toolchain.h"
#include "runner/languages/companions.h"
#include "runner/languages/driver_files.h"
#include "value/signature.h"

namespace ricochet {

inline constexpr std::size_t max_source_bytes = 1 << 20;

/// Every source is built under this name and an extension. The user's own name then neither
/// reaches a command line nor splits the cache; `with_users_file` puts it back.
inline constexpr std::string_view source_stem = "submission.";

/// What a build of C or C++ does besides running the source.
enum class Checks : std::uint8_t { none, sanitizers, branch_counts };

struct Source {
    std::string_view text;
    const Signature& signature;
    Limits limits;  ///< some runtimes are told their memory and stack when they start
    Checks checks = Checks::none;
    fs::path file;               ///< as the user names it
    bool is_of_problem = false;  ///< a reference or a hook, which no site will run
    Companions companions;

    bool is_sanitized() const { return checks == Checks::sanitizers; }
};

/// Whether Programmers' own limits apply: on what a result may be, and on Node's depth of calls.
/// They never apply to a program, which belongs to another site.
inline bool is_held_to_site(const Source& source) {
    return !source.is_of_problem && !source.signature.is_program() &&
           source.signature.site == Site::programmers;
}

struct Language;

/// Another runtime that sites offer for a language. A file does not say which it was meant for.
struct AlternativeRuntime {
    std::string_view title;
    std::string_view usual_title;
    const Language* language;  ///< has the name of the usual one
    bool (*can_run)(std::string_view source);
    /// How the usual runtime starts the error for a limit of its own, which this one may not have.
    std::string_view limit_error;
};

struct Language {
    std::string_view name;
    std::string_view extensions;  ///< with spaces between; sources are built under the first
    Toolchain (*locate)();
    /// Throws CompileError, or HarnessError.
    Program (*build)(const Source& source, Builder& builder);
    /// The toolchain for one source, where that may be another than `locate` finds.
    const Toolchain& (*choose)(const Source& source, Builder& builder) = nullptr;
    /// What else on this machine a build depends on, as a digest.
    std::string (*surroundings)(Builder& builder) = nullptr;
    std::string_view runtime;  ///< the name on PATH of the toolchain's program, if that runs code
    bool has_jit = false;
    bool has_sanitizers = false;
    bool takes_functions = true;
    bool optional = false;     ///< `doctor` passes without its toolchain
    std::string_view example;  ///< adds 1 to an integer, in a function `solution` if it can
    const AlternativeRuntime* alternative = nullptr;

    std::string_view extension() const { return extensions.substr(0, extensions.find(' ')); }
};

/// Those that take functions as well as programs.
std::span<const Language* const> languages();
/// Those, and then the ones that take only programs.
std::span<const Language* const> all_languages();

/// By the file's extension; null for what is not source.
const Language* language_of(const fs::path& file);

/// Builds a file's text as people save it. Throws CompileError, or HarnessError, which is also
/// for a source whose text is in doubt, or that needs what this machine lacks. With sanitizers,
/// which are for a source that builds without, any failure is SanitizersUnavailable.
Program build(const Language& language, Source source, Builder& builder);

/// Changes with the tools that would build and run a source. Throws HarnessError if one is missing.
std::string toolchain_digest(const Language& language, const Source& source, Builder& builder);

/// What a compiler or a stack trace said, about the user's `file`.
std::string with_users_file(std::string_view text, const Language& language, std::string_view file);

/// One line that starts with the user's file and the first of its lines that `details` names.
Message with_place(const Message& cause, std::string_view details, const Language& language,
                   std::string_view file);

/// A stack trace with the source's line after each of its frames, and no frame twice.
std::string with_source_lines(std::string_view stack, std::string_view source);

/// The error's cause, or a better one if the source shows it: a character or line numbers from a
/// web page, two solutions in one file, or none.
Message explain_compile_error(const CompileError& error, const Language& language,
                              const Source& source);

}  // namespace ricochet
