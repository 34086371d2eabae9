#include "tests/support/program.h"

#include <fcntl.h>
#include <poll.h>

#include <cstdlib>

#include "base/vectors.h"

namespace ricochet {

fs::path find_source_folder() {
    return RICOCHET_SOURCE_DIR;
}

fs::path find_binary_folder() {
    return RICOCHET_BINARY_DIR;
}

std::string TestFolder::write(const std::string& name, std::string_view text) const {
    fs::create_directories((path() / name).parent_path());
    write_file(path() / name, text);
    return name;
}

std::string TestFolder::read(const std::string& name) const {
    return read_file(path() / name);
}

Command TestFolder::command(const std::vector<std::string>& arguments) const {
    // Tests share their builds, but not what a run remembers, and leave the user's caches alone.
    const fs::path builds = binary_folder / "test-cache/ricochet";
    std::error_code is_there;
    fs::create_directories(builds, is_there);
    fs::create_directory_symlink(builds, caches_.path() / "ricochet", is_there);
    const char* search_path = std::getenv("PATH");
    return {.arguments = joined(
                {"/usr/bin/env", "XDG_CACHE_HOME=" + caches_.path().string(),
                 "XDG_DATA_HOME=" + (caches_.path() / "data").string(),
                 std::string("PATH=" RICOCHET_BINARY_DIR ":") + (search_path ? search_path : ""),
                 program_file.string()},
                arguments),
            .directory = path()};
}

Transcript TestFolder::run(const Command& command, std::string_view input) const {
    const TemporaryFolder streams;
    write_file(streams.path() / "in", input);
    const auto open_stream = [&](const char* name) {
        return Descriptor(open((streams.path() / name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600),
                          name);
    };
    const Descriptor in = open_stream("in");
    const Descriptor out = open_stream("out");
    const Descriptor err = open_stream("err");
    Process process(command, std::vector{in.number(), out.number(), err.number()});
    pollfd end{process.end_descriptor(), POLLIN, 0};
    while (poll(&end, 1, -1) < 1) {
    }
    return {process.stop(), read_file(streams.path() / "out"), read_file(streams.path() / "err")};
}

Transcript TestFolder::ricochet(const std::vector<std::string>& arguments,
                                std::string_view input) const {
    return run(command(arguments), input);
}

Transcript TestFolder::shell(const std::string& script) const {
    Command bash = command({});
    bash.arguments.back() = "bash";
    bash.arguments = joined(bash.arguments, {"-o", "pipefail", "-c", script});
    return run(bash, "");
}

nlohmann::json TestFolder::result_of(std::vector<std::string> arguments) const {
    const Transcript run = ricochet(joined(std::move(arguments), {"--format", "json"}));
    if (run.out.empty()) throw std::runtime_error("no report; stderr: " + run.err);
    return run.result();
}

}  // namespace ricochet
