#include "runner/profile/profile.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include "base/text.h"
#include "runner/languages/drivers.h"
#include "runner/worker/worker.h"

// A sampler is a program that starts the language's ordinary driver. It writes to the file
// `samples` in its working folder.

namespace ricochet {
namespace {

using namespace std::chrono_literals;

constexpr Seconds sampled_time = 500ms;

/// Puts a script before the driver's, which is the interpreter's first operand.
void start_with_script(Program& program, const fs::path& folder, DriverFile script) {
    write_file(folder / script.name, script.text);
    program.readable.push_back(folder);
    const auto driver =
        std::find_if(program.command.begin() + 1, program.command.end(),
                     [](const std::string& word) { return !word.starts_with('-'); });
    program.command.insert(driver, folder / script.name);
}

void add_python_sampler(Program& program, const fs::path& folder) {
    start_with_script(program, folder, {"sampler.py", embedded::sampler_py});
}

void add_node_sampler(Program& program, const fs::path& folder) {
    start_with_script(program, folder, {"sampler.js", embedded::sampler_js});
}

void add_jvm_sampler(Program& program, const fs::path& /*folder*/) {
    std::ranges::replace(program.command, std::string("ricochet.Worker"), "ricochet.Sampler");
    // A thread's stack is taken only at a safepoint, and a compiled loop would have none.
    program.command.insert(program.command.begin() + 1,
                           {"-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000"});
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

struct Sampler {
    std::string_view language;
    void (*add)(Program&, const fs::path& folder);
    void (*read)(std::string_view, Profile&);
    bool ends_itself = false;  ///< and writes its samples only then
};

constexpr std::array samplers{Sampler{"python", add_python_sampler, read_python_stacks},
                              Sampler{"javascript", add_node_sampler, read_line_numbers, true},
                              Sampler{"java", add_jvm_sampler, read_line_numbers},
                              Sampler{"kotlin", add_jvm_sampler, read_line_numbers}};

}  // namespace

Profile take_profile(const Program& program, const Language& language, const Workspace& workspace,
                     Call call, const Limits& limits) {
    const auto* sampler = std::ranges::find(samplers, language.name, &Sampler::language);
    if (sampler == samplers.end() || program.command.empty()) return {};
    // PyPy's faulthandler names the first line of each function, and not the one that runs.
    if (language.runtime == "pypy3") return {};
    Limits brief = limits;
    brief.time = sampler->ends_itself ? 3 * sampled_time : sampled_time;
    try {
        const SharedFolder folder = workspace.new_folder();
        Program sampled = program;
        sampler->add(sampled, folder->path());
        Worker worker(sampled, workspace, Mode::timed);
        const Seconds used_before = worker.processor_time();
        const Clock::time_point deadline = after(4 * sampled_time);
        while (!worker.has_ended() && Clock::now() < deadline &&
               worker.processor_time() - used_before < brief.time) {
            worker.run({&call, 1}, Replies::together, brief, {});
        }
        Profile profile{.printed = worker.has_printed()};
        const fs::path samples = worker.folder() / "samples";
        // The submission could have put anything there.
        if (fs::is_regular_file(fs::symlink_status(samples)))
            sampler->read(read_file(samples, 4 * mebibyte), profile);
        return profile;
    } catch (const std::runtime_error&) {
        return {};
    }
}

}  // namespace ricochet
