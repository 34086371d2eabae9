#include "runner/languages/jvm/warm_compiler.h"

#include <array>

#include "base/text.h"
#include "base/vectors.h"
#include "runner/languages/drivers.h"
#include "runner/languages/jvm/jvm.h"
#include "runner/worker/worker.h"

namespace ricochet {
namespace {

/// A compiler leaks a little with each source.
constexpr std::uint64_t most_compilations = 200;

class WarmCompiler {
public:
    WarmCompiler(Builder& builder, const JvmCompilation& compilation)
        : program_(program_for(builder, compilation)),
          worker_(program_, builder.workspace(), Mode::timed) {}

    bool compile(const std::vector<std::string>& command, const fs::path& folder) {
        fs::copy(folder, worker_.folder(), fs::copy_options::recursive);
        const Arguments arguments{Value::Items(command.begin(), command.end())};
        const Call call{&arguments};
        const bool accepted = worker_.run({&call, 1}, Replies::together, compiler_limits, {})
                                  .outcomes.front()
                                  .value == Value(true);
        if (accepted) {
            fs::copy(worker_.folder(), folder,
                     fs::copy_options::recursive | fs::copy_options::skip_existing);
        }
        worker_.remove_files();
        return accepted;
    }

    bool is_spent() const {
        return worker_.has_ended() || worker_.cases_run() >= most_compilations;
    }

private:
    static Program program_for(Builder& builder, const JvmCompilation& compilation) {
        static constexpr std::array files{
            DriverFile{"WarmCompiler.java", embedded::warmcompiler_java},
            DriverFile{"Compiler.java", embedded::compiler_java}};
        const Signature signature{"accepts", {{{Scalar::string, 1}, "command"}}, {Scalar::boolean}};
        const SharedFolder classes = builder.cached(
            digest({builder.toolchain(locate_jdk).version, digest_of(files)}),
            [&](const fs::path& folder) { compile_driver_on_jvm(builder, files, {}, folder); });
        Program program = jvm_program({.signature = signature}, builder, classes, signature.name,
                                      compilation.jar);
        // The optimising JIT would cost more than it saves.
        program.command.insert(program.command.begin() + 1, "-XX:TieredStopAtLevel=1");
        program.signature = signature;
        program.readable =
            joined(joined(program.readable, compilation.readable), {classes->path()});
        return program;
    }

    Program program_;
    Worker worker_;
};

}  // namespace

bool compile_warm(Builder& builder, const JvmCompilation& compilation, const fs::path& folder) {
    IdleTools& idle = builder.idle_tools(compilation.command.front());
    // A run with one source would pay for the start, and gain nothing.
    if (idle.is_first_use()) return false;
    try {
        auto compiler = std::static_pointer_cast<WarmCompiler>(idle.take());
        if (!compiler) compiler = std::make_shared<WarmCompiler>(builder, compilation);
        const bool accepted = compiler->compile(compilation.command, folder);
        if (!compiler->is_spent()) idle.put(std::move(compiler));
        return accepted;
    } catch (const HarnessError&) {
        return false;
    }
}

}  // namespace ricochet
