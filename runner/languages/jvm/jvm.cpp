#include "runner/languages/jvm/jvm.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/errors.h"
#include "base/messages/machine.h"
#include "base/text.h"
#include "base/vectors.h"
#include "runner/build/diagnostics.h"
#include "runner/languages/drivers.h"

namespace ricochet {
namespace {

constexpr std::array jvm_driver_files{DriverFile{"Codec.java", embedded::codec_java},
                                      DriverFile{"Compiler.java", embedded::compiler_java},
                                      DriverFile{"Conversion.java", embedded::conversion_java},
                                      DriverFile{"Declarations.java", embedded::declarations_java},
                                      DriverFile{"Entry.java", embedded::entry_java},
                                      DriverFile{"Errors.java", embedded::errors_java},
                                      DriverFile{"Exit.java", embedded::exit_java},
                                      DriverFile{"Launcher.java", embedded::launcher_java},
                                      DriverFile{"Output.java", embedded::output_java},
                                      DriverFile{"Sampler.java", embedded::sampler_java},
                                      DriverFile{"Settings.java", embedded::settings_java},
                                      DriverFile{"Snapshot.java", embedded::snapshot_java},
                                      DriverFile{"Submission.java", embedded::submission_java},
                                      DriverFile{"WholeProgram.java", embedded::wholeprogram_java},
                                      DriverFile{"Worker.java", embedded::worker_java},
                                      DriverFile{"ZeroArrays.java", embedded::zeroarrays_java}};

/// One collector thread keeps CPU time near the real time, and the JVM writes nothing outside its
/// folder.
std::vector<std::string> jvm_options() {
    return {"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=.", "-Dfile.encoding=UTF-8"};
}

/// A compiler's run is too short to gain from the optimising JIT. Its heap may pass the 2 GiB
/// limit, so that it is the harness that reports that.
std::vector<std::string> compiler_options() {
    return joined(jvm_options(), {"-XX:TieredStopAtLevel=1", "-Xms128m", "-Xmx4g", "-Xss16m"});
}

std::vector<std::string> driver_compiler_arguments() {
    // The default concatenation costs each new JVM tens of milliseconds to set up.
    return joined(compiler_options(),
                  {"com.sun.tools.javac.Main", "-XDstringConcat=inline", "-d", "."});
}

std::string_view property(std::string_view settings, std::string_view name) {
    const std::string label = fmt::format(" {} = ", name);
    const std::size_t at = settings.find(label);
    if (at == std::string_view::npos) throw HarnessError(msg::java_hides_setting(name));
    settings.remove_prefix(at + label.size());
    return take_until(settings, '\n');
}

}  // namespace

Toolchain locate_jdk() {
    constexpr std::string_view how_to_install =
        "apt install openjdk-17-jdk-headless, or a later one";
    const std::string settings = query_tool(
        {require_program("java", how_to_install), "-XshowSettings:properties", "-version"});
    const fs::path home = property(settings, "java.home");
    require_program((home / "bin/javac").string(), how_to_install);
    // Distributions move the configuration to /etc and leave links.
    const fs::path security = fs::weakly_canonical(home / "conf/security/java.security");
    return require_version({home / "bin/java",
                            fmt::format("JDK {}", property(settings, "java.runtime.version")),
                            {home, security.parent_path().parent_path()}},
                           "JDK 17");
}

void compile_driver_on_jvm(Builder& builder, std::span<const DriverFile> files,
                           const std::vector<std::string>& options, const fs::path& folder) {
    std::vector<std::string> arguments = joined(driver_compiler_arguments(), options);
    for (const DriverFile& file : files) arguments.emplace_back(file.name);
    write_driver_files(files, folder);
    builder.compile_driver(builder.toolchain(locate_jdk), arguments, folder);
}

const fs::path& jvm_drivers(Builder& builder) {
    const std::string key =
        digest({builder.toolchain(locate_jdk).version,
                fmt::format("{}", driver_compiler_arguments()), digest_of(jvm_driver_files)});
    return builder.shared(key, [&](const fs::path& folder) {
        compile_driver_on_jvm(builder, jvm_driver_files, {}, folder);
    });
}

std::string class_path_entry(const fs::path& folder) {
    return ".." / folder.filename();
}

Jars installed_jars() {
    Jars jars;
    const char* class_path = std::getenv("CLASSPATH");
    for (const fs::path entry : split(class_path == nullptr ? "" : class_path, ':')) {
        std::error_code absent;
        if (lower_extension(entry) != ".jar" || !fs::is_regular_file(entry, absent)) continue;
        const fs::path& file = jars.files.emplace_back(fs::absolute(entry));
        (jars.class_path += ':') += file.string();
        jars.key = digest({jars.key, file.string(), to_string(stamp_of(file))});
    }
    return jars;
}

std::string jvm_digest(Builder& builder) {
    return digest({builder.toolchain(locate_jdk).identity(), installed_jars().key});
}

void compile_on_jvm(Builder& builder, const JvmCompilation& compilation, const fs::path& folder) {
    if (compile_warm(builder, compilation, folder)) return;
    const bool is_javac = compilation.jar.empty();
    const fs::path& home = is_javac ? jvm_drivers(builder) : compilation.jar;
    const std::vector<std::string> options =
        joined(compiler_options(), {"-cp", is_javac ? class_path_entry(home) : home.string()});
    const Finished finished =
        builder.compile(builder.toolchain(locate_jdk), joined(options, compilation.command), folder,
                        joined(joined(compilation.readable, {home}), installed_jars().files));
    if (!finished.succeeded()) reject(finished);
}

std::string with_ready_made_imports(const Source& source, std::string_view imports) {
    std::string text(source.text);
    if (source.signature.site != Site::leetcode) return text;
    constexpr std::string_view keyword = "package ";
    for (const std::string_view line : split(source.text, '\n')) {
        const std::string_view code = trimmed(line);
        if (!code.starts_with(keyword)) continue;
        const std::size_t end = std::min(code.find_first_of(";/"), code.size());
        return text.insert(code.data() - source.text.data() + end, fmt::format("; {}", imports));
    }
    return fmt::format("{}; {}", imports, text);
}

Program jvm_program(const Source& source, Builder& builder, const SharedFolder& classes,
                    const std::string& declaration, const fs::path& library) {
    const fs::path& drivers = jvm_drivers(builder);
    // A young generation of fixed, modest size keeps garbage from counting as memory in use.
    const std::uint64_t heap = std::max<std::uint64_t>(source.limits.heap() / mebibyte, 32);
    const std::uint64_t young = std::min<std::uint64_t>(heap / 8, 64);

    // Looking for a use of reserved pages takes three times the stack's memory when it overflows.
    const std::string no_reserved_pages = "-XX:StackReservedPages=0";
    const Toolchain& jdk = builder.toolchain(locate_jdk);
    Program program{.readable = joined({drivers}, jdk.readable), .files = classes};
    std::string class_path = class_path_entry(drivers);
    if (!library.empty()) {
        (class_path += ':') += library.string();
        program.readable.push_back(library);
    }
    const Jars jars = installed_jars();
    class_path += jars.class_path;
    program.readable = joined(program.readable, jars.files);
    std::vector<std::string> java =
        joined(joined({jdk.program.string()}, jvm_options()),
               {fmt::format("-Xmx{}m", heap), fmt::format("-Xms{}m", 2 * young),
                fmt::format("-Xmn{}m", young), no_reserved_pages, "-cp", class_path});
    const std::string stack = std::to_string(source.limits.stack());
    const bool is_whole = source.signature.is_program();
    if (is_whole) {
        java = joined(java, {"-DONLINE_JUDGE=true", "-DBOJ=true", "-Xss" + stack});
        program.standalone = joined(java, {"ricochet.Launcher", classes->path()});
    }
    program.command = joined(java, {"ricochet.Worker", classes->path(), source.signature.name,
                                    is_whole ? "program" : declaration, stack});
    return program;
}

}  // namespace ricochet
