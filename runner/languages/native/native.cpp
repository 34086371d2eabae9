#include "runner/languages/native/native.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "base/messages/drivers.h"
#include "base/messages/source.h"
#include "base/text.h"
#include "base/vectors.h"
#include "runner/build/dependencies.h"
#include "runner/build/diagnostics.h"
#include "runner/build/sanitizers.h"
#include "runner/languages/drivers.h"
#include "runner/process/machine.h"

namespace ricochet {
namespace {

using Flags = std::vector<std::string>;

constexpr const char* testlib = "testlib.h";
constexpr std::string_view sanitizers = "-fsanitize=address,undefined";
constexpr std::string_view frame_format = "stack_trace_format='    #%n %S'";

Flags code_flags(Checks checks) {
    // Without unique symbols the driver can unload the library, which resets its state.
    const Flags common{"-w", "-fPIC", "-pthread", "-fvisibility=hidden", "-fno-gnu-unique"};
    if (checks == Checks::none) return joined(common, {"-O2"});
    if (checks == Checks::branch_counts) {
        return joined(common, {"-O0", "--coverage", "-fprofile-filter-files=submission\\.",
                               "-fprofile-update=single", "-DRICOCHET_COUNTS_BRANCHES"});
    }
    // Filling uninitialised variables makes a solution that reads them fail every time.
    return joined(common, {"-O1", "-g1", std::string(sanitizers), "-fno-sanitize-recover=all",
                           "-D_GLIBCXX_ASSERTIONS", "-ftrivial-auto-var-init=pattern"});
}

constexpr std::array native_driver_files{DriverFile{"worker.c", embedded::worker_c},
                                         DriverFile{"host.h", embedded::host_h},
                                         DriverFile{"codec.h", embedded::codec_h},
                                         DriverFile{"c_values.h", embedded::c_values_h},
                                         DriverFile{"variables.h", embedded::variables_h},
                                         DriverFile{"process_state.h", embedded::process_state_h}};

class NativeBuild {
public:
    NativeBuild(const NativeLanguage& language, const Source& source, Builder& builder)
        : language_(language),
          source_(source),
          builder_(builder),
          compiler_(builder.toolchain(language.locate)),
          entry_(source.signature.is_program() ? EntryCode{}
                                               : language.entry(source.text, source.signature)),
          flags_(code_flags(source.checks)),
          key_(digest({compiler_.program.string(), compiler_.version, fmt::format("{}", flags_),
                       embedded::host_h, digest_of(language.headers)})) {
        for (const CompilerDialect& dialect : language.dialects)
            key_ = digest({key_, dialect.standard, dialect.prelude});
    }

    const fs::path& driver() const {
        // Linked with the language's runtime, which must not come and go with the submission.
        Flags arguments{"-O2", "-x", "c", "worker.c", "-o", "worker", "-Wl,--no-as-needed", "-ldl"};
        if (source_.is_sanitized()) arguments = joined(arguments, sanitizer_link_flags());
        return builder_.shared(
            digest({key_, fmt::format("{}", arguments), digest_of(native_driver_files)}),
            [&](const fs::path& folder) {
                write_driver_files(native_driver_files, folder);
                builder_.compile_driver(compiler_, arguments, folder);
                // The sandbox does not let the linker do this.
                fs::permissions(folder / "worker", fs::perms::owner_exec, fs::perm_options::add);
            });
    }

    SharedFolder library() const {
        return builder_.cached(
            digest({key_, fmt::format("{}", library_flags()), entry_text(), source_.text}),
            [&](const fs::path& folder) { compile(folder); });
    }

    /// A folder with the executable `program` and, if it links, the library.
    SharedFolder whole_program() const {
        const Companions companions = with_testlib_beside();
        const std::string key =
            digest({key_,
                    fmt::format("{}{}{}", object_flags(), testlib_flags(),
                                checks_older_standard() ? "older" : ""),
                    embedded::reports_c, adapter_key(), digest_of(companions), source_.text});
        return builder_.cached(key, [&](const fs::path& folder) {
            write_file(folder / file(source_stem), source_.text);
            const Flags flags =
                joined(object_flags(), {"-I", write_companions(companions, folder)});
            if (!compiles_on_testlib(companions, flags, folder)) compile_object(flags, folder);
            remove_companions(folder);
            if (source_.checks != Checks::branch_counts) link_executable(folder);
            link_program_library(folder);
            fs::remove(folder / "submission.o");
        });
    }

private:
    Flags object_flags() const {
        Flags flags{"-DONLINE_JUDGE",  "-DBOJ", "-I.", "-c",
                    file(source_stem), "-MD",   "-MF", dependency_file};
        // A reference may count on the zeros that a new process happens to have on its stack.
        if (source_.is_of_problem && !source_.is_sanitized())
            flags.emplace_back("-ftrivial-auto-var-init=zero");
        return flags;
    }

    Companions with_testlib_beside() const {
        Companions companions = source_.companions;
        const fs::path beside = source_.file.parent_path() / testlib;
        std::error_code absent;
        if (source_.is_of_problem && !companions.contains(testlib) &&
            contains(source_.text, testlib) &&
            fs::is_regular_file(fs::symlink_status(beside, absent)))
            companions[testlib] = read_file(beside);
        return companions;
    }

    /// testlib.h defines hundreds of functions. With these, only those in use are compiled.
    Flags testlib_flags() const {
        return joined(flags_,
                      {std::string(language_.dialects.front().standard), "-Og", "-fwhole-program"});
    }

    /// On a testlib.h that is precompiled once, which takes a fifth of the time.
    bool compiles_on_testlib(const Companions& companions, const Flags& flags,
                             const fs::path& folder) const {
        const auto header = companions.find(testlib);
        const bool sets_options = source_.text.find("#define") < source_.text.find(testlib);
        if (header == companions.end() || sets_options || source_.is_sanitized()) return false;
        const fs::path& precompiled = builder_.shared(
            digest({compiler_.identity(), fmt::format("{}", testlib_flags()), header->second}),
            [&](const fs::path& made) {
                write_file(made / testlib, header->second);
                write_file(made / "prelude.h",
                           "#include <bits/stdc++.h>\n#include \"testlib.h\"\n");
                builder_.compile(compiler_, joined(testlib_flags(), {"prelude.h"}), made);
            });
        const Flags arguments =
            joined(testlib_flags(), joined({"-include", precompiled / "prelude.h"}, flags));
        return builder_.compile(compiler_, arguments, folder, {precompiled}).succeeded();
    }

    /// From C++20 on, `cin >> row` silently cuts a word that leaves no room for its zero. A
    /// reference that was accepted before then is wrong now, and only a second opinion shows it.
    bool checks_older_standard() const {
        return source_.is_of_problem && source_.is_sanitized() && language_.extension == "cpp" &&
               contains(source_.text, "char") && contains(source_.text, ">>");
    }

    void compile_object(const Flags& flags, const fs::path& folder) const {
        std::vector<Finished> attempts;
        for (const CompilerDialect& dialect :
             language_.dialects.subspan(checks_older_standard() ? 1 : 0)) {
            if (attempts.emplace_back(run(dialect, flags, folder)).succeeded()) return;
        }
        reject(*std::ranges::min_element(attempts, {}, count_errors));
    }

    void link_executable(const fs::path& folder) const {
        Flags arguments{"submission.o", "-o", "program", "-pthread", "-lm"};
        if (source_.is_sanitized()) {
            write_file(folder / "reports.c", embedded::reports_c);
            arguments = joined(joined(arguments, sanitizer_link_flags()),
                               {"-I", headers(), "-x", "c", "reports.c"});
        }
        const Finished linked = builder_.compile(compiler_, arguments, folder, {headers()});
        if (contains(linked.output, "undefined reference to `main'"))
            throw CompileError{msg::no_main()};
        if (!linked.succeeded()) reject(linked);
        fs::permissions(folder / "program", fs::perms::owner_exec, fs::perm_options::add);
    }

    std::string adapter_key() const {
        return digest({compiler_.identity(), embedded::host_h, embedded::whole_program_c,
                       embedded::whole_program_ld, language_.streams});
    }

    void link_program_library(const fs::path& folder) const {
        const fs::path& adapter = builder_.shared(adapter_key(), [&](const fs::path& objects) {
            write_file(objects / "host.h", embedded::host_h);
            write_file(objects / "whole_program.c", embedded::whole_program_c);
            write_file(objects / "whole_program.ld", embedded::whole_program_ld);
            write_file(objects / file("streams."), language_.streams);
            builder_.compile_driver(compiler_,
                                    joined(code_flags(Checks::none),
                                           {"-c", file("streams."), "-x", "c", "whole_program.c"}),
                                    objects);
        });
        const std::string wrapped =
            "-Wl,--wrap=exit,--wrap=_exit,--wrap=_Exit,--wrap=quick_exit,--wrap=fclose,"
            "--wrap=mmap,--wrap=munmap,--wrap=_ZNSt8ios_base15sync_with_stdioEb";
        const Flags arguments{"-shared",
                              "submission.o",
                              adapter / "whole_program.o",
                              adapter / "streams.o",
                              "-T",
                              adapter / "whole_program.ld",
                              wrapped,
                              "-Wl,-z,defs,-z,now",
                              "-lm",
                              "-o",
                              "library.so"};
        // A program that does not link so runs in a new process for each case.
        if (!builder_.compile(compiler_, joined(flags_, arguments), folder, {adapter}).succeeded())
            fs::remove(folder / "library.so");
    }

    std::string file(std::string_view stem) const {
        return fmt::format("{}{}", stem, language_.extension);
    }
    std::string prelude(const CompilerDialect& dialect) const {
        return fmt::format("prelude{}.h", &dialect - language_.dialects.data());
    }

    /// The list of included files lets the cache notice when one of them changes.
    Flags library_flags() const {
        return {"-shared", file("entry."), "-o", "library.so", "-lm", "-Wl,-z,defs,-z,now", "-MD",
                "-MF",     dependency_file};
    }

    std::string source_alone() const {
        return fmt::format("{}#include \"{}\"\n", entry_.before, file(source_stem));
    }
    std::string entry_text() const { return source_alone() + entry_.after; }

    const fs::path& headers() const {
        return builder_.shared(key_, [&](const fs::path& folder) {
            write_file(folder / "host.h", embedded::host_h);
            write_driver_files(language_.headers, folder);
            for (const char* name : {"stdafx.h", "pch.h"})
                write_file(folder / name, "");  // Visual Studio's
            for (const CompilerDialect& dialect : language_.dialects) {
                write_file(folder / prelude(dialect),
                           fmt::format("#include \"first.h\"\n{}\n#include \"adapter.h\"\n",
                                       dialect.prelude));
            }
            const CompilerDialect& first = language_.dialects.front();
            builder_.compile_driver(
                compiler_, joined(flags_, {std::string(first.standard), prelude(first)}), folder);
        });
    }

    Finished run(const CompilerDialect& dialect, const Flags& arguments,
                 const fs::path& folder) const {
        const Flags common{
            std::string(dialect.standard), "-fmax-errors=10", "-I", headers(), "-include",
            headers() / prelude(dialect)};
        return builder_.compile(compiler_, joined(joined(flags_, common), arguments), folder,
                                {headers()});
    }

    void compile(const fs::path& folder) const {
        write_file(folder / file(source_stem), source_.text);
        write_file(folder / file("entry."), entry_text());
        std::vector<Finished> attempts;
        for (const CompilerDialect& dialect : language_.dialects) {
            if (attempts.emplace_back(run(dialect, library_flags(), folder)).succeeded()) return;
        }
        const auto closest = std::ranges::min_element(attempts, {}, count_errors);
        // Without the entry line the errors are the user's alone. If none is left, the call failed.
        const std::string without_entry = file(entry_.before.empty() ? source_stem : "alone.");
        if (!entry_.before.empty()) write_file(folder / without_entry, source_alone());
        const Finished alone = run(language_.dialects[closest - attempts.begin()],
                                   {"-fsyntax-only", without_entry}, folder);
        if (!alone.succeeded()) reject(alone);
        if (!contains(closest->output, "RICOCHET_ENTRY") &&
            !contains(closest->output, "required from"))
            reject(*closest);
        throw CompileError{msg::no_function(entry_.declaration)};
    }

    static std::ptrdiff_t count_errors(const Finished& finished) {
        return std::ranges::count_if(split(finished.output, '\n'), [](std::string_view line) {
            return contains(line, "error: ");
        });
    }

    const NativeLanguage& language_;
    const Source& source_;
    Builder& builder_;
    const Toolchain& compiler_;
    EntryCode entry_;
    Flags flags_;
    std::string key_;
};

}  // namespace

Toolchain locate_compiler(std::string_view name) {
    const fs::path program = require_program(name, fmt::format("apt install {}", name));
    const std::string answer = query_tool({program, "--version"});
    return {program, answer.substr(0, answer.find('\n')), compiler_installation_of(program)};
}

Program build_native(const NativeLanguage& language, const Source& source, Builder& builder) {
    require_executable_folder(builder.workspace().path());
    const NativeBuild native(language, source, builder);
    const bool is_whole = source.signature.is_program();
    Program program{.files = is_whole ? native.whole_program() : native.library()};
    const fs::path& built = program.files->path();
    if (is_whole) program.standalone = {built / "program"};
    if (fs::exists(built / "library.so")) {
        program.command = {native.driver() / "worker", built / "library.so"};
        program.readable = {native.driver()};
    }
    if (source.is_sanitized()) {
        program.stack_signal = SIGABRT;
        // Leaks and mismatched deletes harm no answer. An abort gets a stack, for the user's line.
        // The search for uses after a return, on from GCC 13, makes deep recursion 50 times slower.
        program.environment = {
            fmt::format("ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:"
                        "handle_sigill=1:detect_stack_use_after_return=0:"
                        "malloc_context_size=0:quarantine_size_mb=16:print_legend=0:{}",
                        frame_format),
            fmt::format("UBSAN_OPTIONS=print_stacktrace=1:{}", frame_format)};
    }
    return program;
}

}  // namespace ricochet
