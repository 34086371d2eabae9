#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace ricochet {

/// Throws HarnessError with "cannot ACTION: " and the text of errno, and the remedy if a
/// `ulimit` is the likely cause.
[[noreturn]] void throw_errno(std::string_view action);

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    /// Takes the result of a system call, and throws if that failed.
    Descriptor(int number, std::string_view action);
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    /// -1 once closed, which `poll` skips.
    int number() const { return number_; }
    void close();
    void set_nonblocking() const;

    /// Appends one read's worth to `text` and returns how much that was: 0 when a nonblocking
    /// descriptor has nothing yet, or at the end of input, where it also closes.
    std::size_t read_some(std::string& text);

private:
    int number_ = -1;
};

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

Pipe make_pipe();

/// Writes all of `text`, or throws HarnessError naming `destination`.
void write_all(int descriptor, std::string_view text, std::string_view destination);

}  // namespace ricochet
