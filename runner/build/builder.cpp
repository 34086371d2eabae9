#include "runner/build/builder.h"

#include "base/errors.h"
#include "base/messages/machine.h"
#include "base/messages/source.h"
#include "base/text.h"
#include "base/vectors.h"
#include "runner/build/dependencies.h"
#include "runner/build/program.h"
#include "runner/process/machine.h"

namespace ricochet {
namespace {

/// The files that a compiler read while it filled `folder`, apart from those of this run.
std::vector<fs::path> inputs_of(const fs::path& folder, const Workspace& workspace) {
    if (!fs::exists(folder / dependency_file)) return {};
    std::vector<fs::path> inputs = read_dependencies(read_file(folder / dependency_file));
    for (fs::path& input : inputs) input = (folder / input).lexically_normal();
    const std::string scratch = workspace.path().lexically_normal().string();
    std::erase_if(inputs, [&](const fs::path& input) {
        const std::string& name = input.native();
        return name.starts_with(scratch) || name == "/dev/null";
    });
    return inputs;
}

}  // namespace

Builder::Builder(const Workspace& workspace, fs::path cache)
    : workspace_(workspace), cache_(std::move(cache), {}) {}

const Toolchain& Builder::toolchain(Toolchain (*locate)()) {
    return toolchains_.get(locate, locate);
}

std::string Builder::entry_name(std::string_view key) const {
    // Without the sandbox a compiler can read more, so the same source can give another program.
    return digest({key, workspace_.is_sandboxed() ? "sandbox" : "no sandbox"});
}

SharedFolder Builder::cached(const std::string& key, const Fill& fill) {
    SharedFolder folder = workspace_.new_folder();
    if (!cache_.fetch(entry_name(key), folder->path())) {
        fill(folder->path());
        cache_.store(entry_name(key), folder->path(), inputs_of(folder->path(), workspace_));
    }
    return folder;
}

const fs::path& Builder::shared(const std::string& key, const Fill& fill) {
    return shared_.get(key, [this, key, fill] { return cached(key, fill); })->path();
}

void Builder::once(const std::string& key, const std::function<void()>& check) {
    checked_.get(key, [check] {
        check();
        return true;
    });
}

IdleTools& Builder::idle_tools(const std::string& name) {
    return *idle_tools_.get(name, [] { return std::make_unique<IdleTools>(); });
}

std::optional<std::string> Builder::find_blob(std::string_view key) const {
    const SharedFolder folder = workspace_.new_folder();
    if (!cache_.fetch(entry_name(digest({"blob", key})), folder->path())) return std::nullopt;
    return read_file(folder->path() / "blob");
}

void Builder::keep_blob(std::string_view key, std::string_view blob) {
    const SharedFolder folder = workspace_.new_folder();
    write_file(folder->path() / "blob", blob);
    cache_.store(entry_name(digest({"blob", key})), folder->path());
}

Finished Builder::compile(const Toolchain& toolchain, const std::vector<std::string>& arguments,
                          const fs::path& folder, std::vector<fs::path> readable) const {
    Command command =
        workspace_.confined(joined({toolchain.program.string()}, arguments),
                            {joined(std::move(readable), toolchain.readable), folder, true});
    command.environment =
        joined(toolchain.environment, command.environment.value_or(std::vector<std::string>{}));
    command.file_bytes = largest_built_file;
    Finished finished = run_to_end(command, compiler_limits);
    if (finished.limit == Ending::time_limit) throw CompileError{msg::compiling_too_slow()};
    if (finished.limit == Ending::output_limit)
        throw CompileError{msg::compiler_prints_endlessly()};
    if (finished.limit) throw CompileError{msg::compiling_too_large()};
    // Compilers exit alike for a bad source and for a full disk or a lack of processes.
    if (!finished.succeeded()) throw_if_tool_lacked_resources(finished.output);
    return finished;
}

void Builder::compile_driver(const Toolchain& toolchain, const std::vector<std::string>& arguments,
                             const fs::path& folder) const {
    Message cause;
    try {
        const Finished finished = compile(toolchain, arguments, folder);
        if (finished.succeeded()) return;
        cause = abridged(trimmed(finished.output), 1000);
    } catch (const CompileError& error) {
        cause = error.cause;
    }
    throw HarnessError(msg::driver_does_not_build(toolchain.program.string(), cause));
}

}  // namespace ricochet
