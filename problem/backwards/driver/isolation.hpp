// Runs the validator's `main` again and again in one process. Each run starts with fresh variables,
// and can be stopped anywhere. Work is counted in steps, so that no result depends on time.
#pragma once

#include <sys/mman.h>

#include <array>
#include <csetjmp>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>
#include <utility>

// NOLINTBEGIN(misc-definitions-in-headers,readability-identifier-naming,modernize-avoid-c-arrays):
// the linker and the compiler give these names

// From variables.ld, and from the linker's option --wrap.
extern "C" {
extern void (*validator_constructors[])();
extern char validator_data[], validator_data_end[], validator_zeros[], validator_zeros_end[];
int __real_main(int count, char** arguments);
}

namespace backwards {

enum class Ending : unsigned char { finished = 1, stopped, too_long };

/// Comes before each allocation, so that those of a stopped run can be found.
struct alignas(16) Block {
    Block* previous = this;
    Block* next = this;
    std::size_t bytes = 0;
};

inline struct Isolation {
    sigjmp_buf start;
    bool is_in_validator = false;
    std::uint64_t steps = 0;      ///< of all runs so far
    std::uint64_t last_step = 0;  ///< that this run may take
    Block blocks;
    std::size_t allocated = 0;
} isolation;

/// This skips destructors, so the caller must hold nothing that has one.
[[noreturn]] inline void stop(Ending ending) {
    siglongjmp(isolation.start, static_cast<int>(ending));
}

/// While this lives, what is allocated outlasts the run.
class OutsideValidator {
public:
    OutsideValidator() = default;
    OutsideValidator(const OutsideValidator&) = delete;
    OutsideValidator& operator=(const OutsideValidator&) = delete;
    ~OutsideValidator() { isolation.is_in_validator = was_inside_; }

private:
    bool was_inside_ = std::exchange(isolation.is_in_validator, false);
};

/// A validator that goes on after a failed check may well crash.
inline void stop_at_crashes() {
    static std::array<char, 1 << 16> handler_stack;
    const stack_t stack{
        .ss_sp = handler_stack.data(), .ss_flags = 0, .ss_size = handler_stack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    action.sa_handler = [](int /*signal*/) {
        if (!isolation.is_in_validator) std::_Exit(EXIT_FAILURE);
        stop(Ending::stopped);
    };
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
        sigaction(signal, &action, nullptr);
}

inline void reset_variables() {
    constexpr std::size_t most_cleared_by_hand = 128 << 10;
    static const std::string initial(validator_data, validator_data_end);
    initial.copy(validator_data, initial.size());
    const std::size_t zeros = validator_zeros_end - validator_zeros;
    if (zeros <= most_cleared_by_hand || madvise(validator_zeros, zeros, MADV_DONTNEED) != 0)
        std::memset(validator_zeros, 0, zeros);
    isolation.steps += std::min(zeros, most_cleared_by_hand) / 64;
}

inline Ending call_validator() {
    for (auto* next = validator_constructors; static_cast<void*>(next) < validator_data; ++next)
        (*next)();
    char name[] = "validator";
    char* arguments[] = {name, nullptr};
    try {
        return __real_main(1, arguments) == 0 ? Ending::finished : Ending::stopped;
    } catch (...) {
        return Ending::stopped;
    }
}

inline Ending run_validator(std::uint64_t most_steps) {
    reset_variables();
    isolation.last_step = isolation.steps + most_steps;
    const int ending = sigsetjmp(isolation.start, 0);
    if (ending == 0) {
        isolation.is_in_validator = true;
        stop(call_validator());
    }
    isolation.is_in_validator = false;
    while (isolation.blocks.next != &isolation.blocks) operator delete(isolation.blocks.next + 1);
    return static_cast<Ending>(ending);
}

}  // namespace backwards

void* operator new(std::size_t bytes) {
    using backwards::Block, backwards::isolation;
    constexpr std::size_t most_allocated = std::size_t{512} << 20;
    if (isolation.is_in_validator && bytes > most_allocated - isolation.allocated)
        backwards::stop(backwards::Ending::too_long);
    void* memory = std::malloc(sizeof(Block) + bytes);
    if (memory == nullptr) std::_Exit(EXIT_FAILURE);
    auto* block = new (memory) Block;
    if (isolation.is_in_validator) {
        *block = {&isolation.blocks, isolation.blocks.next, bytes};
        block->previous->next = block->next->previous = block;
        isolation.allocated += bytes;
        isolation.steps += bytes / 32;
    }
    return block + 1;
}

void operator delete(void* memory) noexcept {
    if (memory == nullptr) return;
    auto* block = static_cast<backwards::Block*>(memory) - 1;
    block->previous->next = block->next;
    block->next->previous = block->previous;
    backwards::isolation.allocated -= block->bytes;
    std::free(block);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    operator delete(memory);
}

extern "C" {

/// The compiler puts a call of this in each of the validator's branches.
void __sanitizer_cov_trace_pc() {
    using backwards::isolation;
    if (++isolation.steps > isolation.last_step && isolation.is_in_validator)
        backwards::stop(backwards::Ending::stopped);
}

void __wrap_exit(int status) {
    backwards::stop(status == 0 ? backwards::Ending::finished : backwards::Ending::stopped);
}

/// No destructor of a variable need run, and each run would add them all again.
int __wrap___cxa_atexit(void (* /*destructor*/)(void*), void* /*object*/, void* /*library*/) {
    return 0;
}
}

// NOLINTEND(misc-definitions-in-headers,readability-identifier-naming,modernize-avoid-c-arrays)
