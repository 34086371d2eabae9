#include "runner/workshop.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "runner/errors.h"
#include "runner/program.h"
#include "runner/text.h"

namespace ricochet {
namespace {

constexpr Limits compiler_limits{.time = Seconds(60), .memory = 2048 * mebibyte};
constexpr std::string_view lock_name = "ricochet.lock";

/// Holds a lock for as long as this process lives, and so marks the folder as in use.
Descriptor claim(const fs::path& folder) {
    const fs::path draft = folder / "lock";
    Descriptor lock(open(draft.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), "create a lock");
    if (flock(lock.number(), LOCK_EX) == 0) fs::rename(draft, folder / lock_name);
    return lock;
}

/// Removes the scratch folders of runs that were killed before they could.
void sweep(const fs::path& parent) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
        if (!entry.path().filename().string().starts_with("ricochet-")) continue;
        struct stat folder{};
        if (lstat(entry.path().c_str(), &folder) < 0 || folder.st_uid != geteuid()) continue;
        const int number = open((entry.path() / lock_name).c_str(), O_RDWR | O_CLOEXEC);
        if (number < 0) continue;
        const Descriptor lock(number, {});
        if (flock(number, LOCK_EX | LOCK_NB) == 0) fs::remove_all(entry, ignored);
    }
}

}  // namespace

Workshop::Workshop(Options options)
    : options_(std::move(options)),
      scratch_lock_(claim(scratch_.path())),
      cache_(options_.cache, {}) {
    sweep(scratch_.path().parent_path());
    // Tried once here, so that a machine without a sandbox stops the run and not each file.
    if (options_.sandbox) run_to_end(confined({"/bin/true"}, {.writable = scratch_.path()}), {});
}

std::uint64_t Workshop::stack_bytes() const {
    return std::clamp(limits().memory / 4, 8 * mebibyte, 128 * mebibyte);
}

const Toolchain& Workshop::toolchain(Toolchain (*locate)()) {
    return toolchains_.get(locate, locate);
}

Workshop::Folder Workshop::new_folder() const {
    return std::make_shared<TemporaryFolder>(scratch_.path());
}

Workshop::Folder Workshop::cached(const std::string& key, const Fill& fill) {
    Folder folder = new_folder();
    if (!cache_.fetch(key, folder->path())) {
        fill(folder->path());
        cache_.store(key, folder->path());
    }
    return folder;
}

const fs::path& Workshop::shared(const std::string& key, const Fill& fill) {
    return shared_.get(key, [this, key, fill] { return cached(key, fill); })->path();
}

Command Workshop::confined(std::vector<std::string> arguments, Permissions permissions) const {
    const std::string folder = permissions.writable.string();
    const std::string tools = fs::path(arguments.front()).parent_path().string();
    return {.arguments = std::move(arguments),
            .environment = {{"LC_ALL=C.UTF-8", fmt::format("PATH={}:/usr/bin:/bin", tools),
                             "HOME=" + folder, "TMPDIR=" + folder}},
            .directory = folder,
            .sandbox = options_.sandbox ? std::optional(std::move(permissions)) : std::nullopt};
}

Finished Workshop::compile(const Toolchain& toolchain, const std::vector<std::string>& arguments,
                           const fs::path& folder, std::vector<fs::path> readable) const {
    Command command = confined(joined({toolchain.program.string()}, arguments),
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

void Workshop::compile_driver(const Toolchain& toolchain, const std::vector<std::string>& arguments,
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
