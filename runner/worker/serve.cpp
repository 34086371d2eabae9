#include "runner/worker/serve.h"

#include <fmt/format.h>

#include "base/descriptor.h"
#include "base/text.h"
#include "runner/worker/protocol.h"

namespace ricochet {

void serve(const PrepareCall& prepare) {
    Descriptor requests(request_descriptor, {});
    write_all(reply_descriptor, ready_line, "a reply");
    for (std::string received; requests.read_some(received) > 0;) {
        std::string_view rest = received;
        while (contains(rest, "\n")) {
            const auto call = prepare(parse_request(take_until(rest, '\n')));
            const Clock::time_point started = Clock::now();
            const std::int64_t value = call().integer();
            const std::chrono::nanoseconds time = Clock::now() - started;
            write_all(reply_descriptor, fmt::format("value {} {}\n", time.count(), value),
                      "a reply");
        }
        received.erase(0, received.size() - rest.size());
    }
}

}  // namespace ricochet
