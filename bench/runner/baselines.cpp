#include "bench/runner/baselines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "base/errors.h"
#include "base/vectors.h"
#include "bench/runner/throughput.h"

namespace ricochet {
namespace {

/// Arguments of the toolchain's program. With none to run it, `a.out` runs.
struct PlainProgram {
    std::vector<std::string> compile;
    std::vector<std::string> run;
};

struct PlainPrograms {
    const char* empty_source;
    PlainProgram empty;
    const char* loop_file;
    PlainProgram loop;
};

const std::map<fs::path, PlainPrograms> programs_by_extension{
    {".cpp",
     {"int main() {}",
      {{"-O2", "empty.cpp"}, {}},
      "loop.cpp",
      {{"-std=c++20", "-O2", "loop.cpp", "solution.cpp"}, {}}}},
    {".java",
     {"class E { public static void main(String[] a) {} }",
      {{"com.sun.tools.javac.Main", "empty.java"}, {"-cp", ".", "E"}},
      "Loop.java",
      {{"com.sun.tools.javac.Main", "Loop.java", "solution.java"}, {"-cp", ".", "Loop"}}}},
    {".py", {"", {{}, {"-I", "empty.py"}}, "loop.py", {{}, {"-I", "loop.py"}}}},
    {".js", {"", {{}, {"empty.js"}}, "loop.js", {{}, {"loop.js"}}}},
};

/// A new folder, and the toolchain of one language to run in it.
class PlainFolder {
public:
    PlainFolder(const fs::path& solution, Builder& builder)
        : tool_(builder.toolchain(language_of(solution)->locate).program),
          folder_(builder.workspace().new_folder()) {}

    void write(const fs::path& name, std::string_view text) const {
        write_file(folder_->path() / name, text);
    }

    void compile(const PlainProgram& program) const {
        if (!program.compile.empty()) output_of(program.compile);
    }

    std::string output_of(const std::vector<std::string>& arguments) const {
        const fs::path program = arguments.empty() ? folder_->path() / "a.out" : tool_;
        Finished finished = run_to_end(
            {.arguments = joined({program.string()}, arguments), .directory = folder_->path()}, {});
        if (!finished.succeeded()) throw HarnessError("a baseline fails: " + finished.output);
        return std::move(finished.output);
    }

private:
    fs::path tool_;
    SharedFolder folder_;
};

}  // namespace

double starts_a_second(const fs::path& solution, Builder& builder) {
    const PlainPrograms& programs = programs_by_extension.at(solution.extension());
    const PlainFolder folder(solution, builder);
    folder.write(fs::path("empty") += solution.extension(), programs.empty_source);
    folder.compile(programs.empty);
    double starts = 0;
    const Clock::time_point started = Clock::now();
    for (; Clock::now() - started < Seconds(1); ++starts) folder.output_of(programs.empty.run);
    return starts / Seconds(Clock::now() - started).count();
}

double bare_calls_a_second(const fs::path& solution, const Cases& cases, Builder& builder) {
    // Fewer boards would let the branch predictor learn them.
    constexpr std::uint64_t board_count = 10'000;
    std::string boards;
    for (std::uint64_t position = 0; position < board_count; ++position) {
        if (const std::optional<Case> each = cases.at(position))
            boards += fmt::format("{}\n", fmt::join(each->arguments.front().texts(), " "));
    }
    const PlainPrograms& programs = programs_by_extension.at(solution.extension());
    const PlainFolder folder(solution, builder);
    folder.write("boards.txt", boards);
    folder.write(fs::path("solution") += solution.extension(), read_file(solution));
    folder.write(programs.loop_file,
                 read_file(source_root / "bench/runner/driver" / programs.loop_file));
    folder.compile(programs.loop);
    return std::stod(folder.output_of(programs.loop.run));
}

}  // namespace ricochet
