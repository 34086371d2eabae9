#include "runner/profile/instruments.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "runner/languages/drivers.h"
#include "runner/languages/jvm/jvm.h"
#include "runner/profile/branch_counts.h"

namespace ricochet {
namespace {

using Words = std::vector<std::string>;

/// The first script's path. The program may read them all for the rest of the run.
std::string add_scripts(Program& program, Builder& builder,
                        const std::vector<DriverFile>& scripts) {
    const fs::path& folder = builder.shared(
        digest_of(scripts), [&](const fs::path& made) { write_driver_files(scripts, made); });
    program.readable.push_back(folder);
    return folder / scripts.front().name;
}

/// Gives the runtime these options, however the program is started.
void add_options(Program& program, const Words& options) {
    for (Words* words : {&program.command, &program.standalone}) {
        if (!words->empty()) words->insert(words->begin() + 1, options.begin(), options.end());
    }
}

/// Puts a script before the driver's, which is the interpreter's first operand.
void start_with_script(Program& program, Builder& builder, DriverFile script) {
    if (program.command.empty()) return;
    const auto driver =
        std::find_if(program.command.begin() + 1, program.command.end(),
                     [](const std::string& word) { return !word.starts_with('-'); });
    program.command.insert(driver, add_scripts(program, builder, {script}));
}

void add_python_sampler(Program& program, const Language& /*language*/, Builder& builder) {
    start_with_script(program, builder, {"sampler.py", embedded::sampler_py});
}

void add_node_sampler(Program& program, const Language& /*language*/, Builder& builder) {
    start_with_script(program, builder, {"sampler.js", embedded::sampler_js});
}

void add_python_recorder(Program& program, const Language& /*language*/, Builder& builder) {
    start_with_script(program, builder, {"recorder.py", embedded::recorder_py});
}

void add_node_rewriter(Program& program, Builder& builder, DriverFile script) {
    const std::string path =
        add_scripts(program, builder, {script, {"rewriting.js", embedded::rewriting_js}});
    add_options(program, {"--expose-internals", "--require=" + path});
}

void add_node_tracer(Program& program, const Language& /*language*/, Builder& builder) {
    add_node_rewriter(program, builder, {"tracer.js", embedded::tracer_js});
}

void add_node_recorder(Program& program, const Language& /*language*/, Builder& builder) {
    add_node_rewriter(program, builder, {"recorder.js", embedded::recorder_js});
}

void add_jvm_sampler(Program& program, const Language& /*language*/, Builder& /*builder*/) {
    std::ranges::replace(program.command, std::string("ricochet.Worker"), "ricochet.Sampler");
    // A thread's stack is taken only at a safepoint, and a compiled loop would have none.
    add_options(program, {"-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000"});
}

/// It is built apart from the drivers, which must work with a JDK that has no copy of ASM.
void add_jvm_instrumenter(Program& program, Builder& builder, const std::string& task) {
    static constexpr std::array files{DriverFile{"Instrumenter.java", embedded::instrumenter_java},
                                      DriverFile{"Recorder.java", embedded::recorder_java},
                                      DriverFile{"Branches.java", embedded::branches_java},
                                      DriverFile{"Tracer.java", embedded::tracer_java},
                                      DriverFile{"Overflows.java", embedded::overflows_java}};
    const std::string exports =
        "--add-exports=java.base/jdk.internal.org.objectweb.asm=ALL-UNNAMED";
    const Toolchain& jdk = builder.toolchain(locate_jdk);
    const fs::path& tracer = builder.shared(
        digest({jdk.version, digest_of(files)}),
        [&](const fs::path& folder) { compile_driver_on_jvm(builder, files, {exports}, folder); });
    program.readable.push_back(tracer);
    const std::string lines = std::to_string(std::ranges::count(program.source, '\n') + 1);
    for (Words* words : {&program.command, &program.standalone}) {
        const auto option = std::ranges::find(*words, "-cp");
        if (option == words->end()) continue;
        (option[1] += ':') += class_path_entry(tracer);
        const auto driver = std::find_if(option, words->end(), [](const std::string& word) {
            return word.starts_with("ricochet.");
        });
        words->insert(driver,
                      {exports, "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote",
                       "-XX:TieredStopAtLevel=1", "ricochet.Instrumenter", task, lines});
    }
}

void add_jvm_tracer(Program& program, const Language& /*language*/, Builder& builder) {
    add_jvm_instrumenter(program, builder, "trace");
}

void add_jvm_recorder(Program& program, const Language& /*language*/, Builder& builder) {
    add_jvm_instrumenter(program, builder, "record");
}

void add_native_sampler(Program& program, const Language& language, Builder& builder) {
    const Toolchain& compiler = builder.toolchain(language.locate);
    const fs::path& built = builder.shared(
        digest({compiler.identity(), embedded::sampler_c}), [&](const fs::path& folder) {
            write_file(folder / "sampler.c", embedded::sampler_c);
            builder.compile_driver(
                compiler,
                {"-O1", "-shared", "-fPIC", "-x", "c", "sampler.c", "-o", "sampler.so", "-ldl"},
                folder);
        });
    program.readable.push_back(built);
    for (std::string& variable : program.environment) {
        if (variable.starts_with("ASAN_OPTIONS=")) variable += ":verify_asan_link_order=0";
    }
    program.environment.push_back("LD_PRELOAD=" + (built / "sampler.so").string());
}

/// A line for each sample: the number of a line of the source, or `printing`.
void read_line_numbers(std::string_view text, Profile& profile) {
    for (const std::string_view sample : split(text, '\n')) {
        if (const auto line = parse_number<int>(sample); line > 0)
            ++profile.lines[line.value_or(0)];
        if (sample == "printing") ++profile.printing;
    }
}

/// What faulthandler writes: a heading for each sample, then its frames, the innermost first.
void read_python_stacks(std::string_view text, Profile& profile) {
    constexpr std::string_view own_frame = "  File \"submission.py\", line ";
    bool counted = true;
    for (std::string_view frame : split(text, '\n')) {
        if (!frame.starts_with(' ')) counted = false;
        if (counted || !frame.starts_with(own_frame)) continue;
        counted = true;
        frame.remove_prefix(own_frame.size());
        read_line_numbers(take_until(frame, ' '), profile);
    }
}

constexpr auto all_instruments = std::to_array<Instruments>({
    {"python", add_python_sampler, read_python_stacks, false, nullptr, add_python_recorder},
    {"javascript", add_node_sampler, read_line_numbers, true, add_node_tracer, add_node_recorder},
    {"java", add_jvm_sampler, read_line_numbers, false, add_jvm_tracer, add_jvm_recorder},
    {"kotlin", add_jvm_sampler, read_line_numbers, false, add_jvm_tracer, add_jvm_recorder},
    {"c", add_native_sampler, read_line_numbers, true, nullptr, add_branch_counts,
     branch_counts_name, read_branch_counts},
    {"cpp", add_native_sampler, read_line_numbers, true, nullptr, add_branch_counts,
     branch_counts_name, read_branch_counts},
});

}  // namespace

std::string read_instrument_log(const fs::path& folder, std::string_view name) {
    const fs::path log = folder / name;
    // The submission could have put anything there.
    return fs::is_regular_file(fs::symlink_status(log)) ? read_file(log, 4 * mebibyte) : "";
}

Reach read_logged_points(std::string_view log, const Recorded& /*recorded*/) {
    Reach reach;
    for (std::string_view entry : split(log, '\n')) {
        const bool is_reached = take_until(entry, ' ') == "reached";
        const int line = parse_number<int>(take_until(entry, ' ')).value_or(0);
        if (line > 0) reach[{line, parse_number<int>(entry).value_or(0)}] |= is_reached;
    }
    return reach;
}

const Instruments* instruments_of(const Language& language) {
    const auto* found = std::ranges::find(all_instruments, language.name, &Instruments::language);
    return found == all_instruments.end() ? nullptr : found;
}

}  // namespace ricochet
