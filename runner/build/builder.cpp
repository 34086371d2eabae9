#include "runner/build/builder.h"

#include <fmt/format.h>

#include "base/errors.h"
#include "base/text.h"
#include "base/vectors.h"
#include "runner/build/program.h"

namespace ricochet {
namespace {

constexpr Limits compiler_limits{.time = Seconds(60), .memory = 2048 * mebibyte};

}  // namespace

SharedFolder Builder::cached(const std::string& key, const Fill& fill) {
    SharedFolder folder = workspace_.new_folder();
    if (!cache_.fetch(key, folder->path())) {
        fill(folder->path());
        cache_.store(key, folder->path());
    }
    return folder;
}

const fs::path& Builder::shared(const std::string& key, const Fill& fill) {
    return shared_.get(key, [this, key, fill] { return cached(key, fill); })->path();
}

Finished Builder::compile(const Toolchain& toolchain, const std::vector<std::string>& arguments,
                          const fs::path& folder, std::vector<fs::path> readable) const {
    Command command =
        workspace_.confined(joined({toolchain.program.string()}, arguments),
                            {joined(std::move(readable), toolchain.readable), folder, true});
    command.file_bytes = 256 * mebibyte;
    Finished finished = run_to_end(command, compiler_limits);
    if (finished.limit == Ending::time_limit) throw CompileError{"compiling takes over a minute"};
    if (finished.limit == Ending::output_limit)
        throw CompileError{"the compiler prints without end"};
    if (finished.limit) throw CompileError{"compiling takes over 2 GiB of memory"};
    if (finished.succeeded()) return finished;
    // Compilers exit alike for a full disk and for a bad source.
    for (const std::string_view cause : {"No space left on device", "Disk quota exceeded"}) {
        if (contains(finished.output, cause)) {
            throw HarnessError(fmt::format("cannot compile in {}: {}", folder.string(), cause));
        }
    }
    return finished;
}

void Builder::compile_driver(const Toolchain& toolchain, const std::vector<std::string>& arguments,
                             const fs::path& folder) const {
    std::string cause;
    try {
        const Finished finished = compile(toolchain, arguments, folder);
        if (finished.succeeded()) return;
        cause = abridged(trimmed(finished.output), 1000);
    } catch (const CompileError& error) {
        cause = error.cause;
    }
    throw HarnessError(
        fmt::format("{} cannot build the harness's driver: {}", toolchain.program.string(), cause));
}

}  // namespace ricochet
