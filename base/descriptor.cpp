#include "base/descriptor.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "base/errors.h"

namespace ricochet {

void throw_errno(std::string_view action) {
    const int error = errno;
    std::string_view remedy;
    if (error == EMFILE) remedy = "; raise `ulimit -n`, or pass --jobs 1";
    if (error == EFBIG) remedy = "; raise `ulimit -f`";
    if (error == EAGAIN && action.starts_with("start ")) {
        remedy = "; raise `ulimit -u` and `ulimit -v`, or pass --jobs 1";
    }
    throw HarnessError(
        fmt::format("cannot {}: {}{}", action, std::generic_category().message(error), remedy));
}

Descriptor::Descriptor(int number, std::string_view action) : number_(number) {
    if (number < 0) throw_errno(action);
}

void Descriptor::close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
}

void Descriptor::set_nonblocking() const {
    if (fcntl(number_, F_SETFL, O_NONBLOCK) < 0) throw_errno("configure a pipe");
}

std::size_t Descriptor::read_some(std::string& text) {
    if (number_ < 0) return 0;
    std::array<char, 1 << 16> buffer;
    const ssize_t count = TEMP_FAILURE_RETRY(read(number_, buffer.data(), buffer.size()));
    if (count < 0 && errno != EAGAIN) throw_errno("read");
    if (count == 0) close();
    if (count <= 0) return 0;
    text.append(buffer.data(), count);
    return count;
}

Pipe make_pipe() {
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) < 0) throw_errno("create a pipe");
    return {{ends[0], {}}, {ends[1], {}}};
}

void write_all(int descriptor, std::string_view text, std::string_view destination) {
    while (!text.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(write(descriptor, text.data(), text.size()));
        if (count < 0) throw_errno(fmt::format("write {}", destination));
        text.remove_prefix(count);
    }
}

}  // namespace ricochet
