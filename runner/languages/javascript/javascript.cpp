#include <fmt/format.h>
#include <re2/re2.h>

#include <array>
#include <csignal>

#include "base/text.h"
#include "runner/languages/drivers.h"
#include "runner/languages/interpreted.h"

namespace ricochet {
namespace {

constexpr std::array javascript_driver_files{
    DriverFile{"worker.js", embedded::worker_js},
    DriverFile{"codec.js", embedded::codec_js},
    DriverFile{"loader.js", embedded::loader_js},
    DriverFile{"output.js", embedded::output_js},
    DriverFile{"shared_state.js", embedded::shared_state_js},
    DriverFile{"absent.js", embedded::absent_js},
    DriverFile{"errors.js", embedded::errors_js},
    DriverFile{"program.js", embedded::program_js},
    DriverFile{"preload.js", embedded::preload_js}};

bool is_es_module(const Source& source) {
    static const RE2 statement(R"((?m)^[ \t]*(?:import(?:\s+[\w"']|\s*[{*"'])|export\s))");
    return lower_extension(source.file) == ".mjs" ||
           RE2::PartialMatch(std::string(source.text), statement);
}

Toolchain locate_node() {
    const std::string answer = query_tool(
        {require_program("node",
                         "apt install nodejs, or on Ubuntu 22.04 snap install node --classic"),
         "-p", "process.execPath + '\\n' + process.version"});
    std::string_view lines = answer;
    const fs::path program = take_until(lines, '\n');
    return require_version(
        {program,
         fmt::format("Node {}", take_until(lines, '\n')),
         installation_of(program),
         {"NODE_PATH=" + (program.parent_path().parent_path() / "lib/node_modules").string()}},
        "Node 18");
}

Program build_javascript(const Source& source, Builder& builder) {
    // V8 must give up before the real stack does. Without a heap of its own to keep within, it must
    // give up only after the harness's memory limit.
    const std::uint64_t heap = source.limits.heap() / mebibyte;
    const std::uint64_t old_space =
        source.limits.runtime_memory > 0 ? std::max<std::uint64_t>(heap, 32) : heap + 64;
    std::vector<std::string> command{builder.toolchain(locate_node).program, "--trace-sigint",
                                     fmt::format("--max-old-space-size={}", old_space)};
    if (!is_held_to_site(source)) {
        command.push_back(fmt::format("--stack-size={}", source.limits.stack() / 1024 * 7 / 8));
    }
    Program program = interpreted(source, builder, std::move(command), javascript_driver_files);
    program.environment = {"OPENSSL_CONF=/dev/null"};  // Node will not start if it cannot read it
    program.stack_signal = SIGINT;
    if (!source.signature.is_program()) return program;
    // The source has a folder of its own, whose package.json tells Node which kind it is.
    const fs::path folder = program.files->path() / "source";
    fs::create_directory(folder);
    write_file(folder / "submission.js", source.text);
    const bool is_module = is_es_module(source);
    if (is_module) program.command.clear();  // Node runs a module only once
    write_file(folder / "package.json", is_module ? R"({"type":"module"})" : "{}");
    program.standalone.back() = "--require=" + (program.files->path() / "preload.js").string();
    program.standalone.push_back(folder / "submission.js");
    return program;
}

}  // namespace

extern const Language javascript_language{.name = "javascript",
                                          .extensions = ".js .cjs .mjs",
                                          .locate = locate_node,
                                          .build = build_javascript,
                                          .runtime = "node",
                                          .has_jit = true,
                                          .example = "const solution = (n) => n + 1;"};

}  // namespace ricochet
