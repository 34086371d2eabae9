#include "runner/worker/serve.h"

#include "base/descriptor.h"
#include "runner/worker/reply.h"
#include "runner/worker/request.h"

namespace ricochet {
namespace {

void answer_request(const std::vector<Arguments>& calls, const PrepareCall& prepare) {
    std::string replies;
    Clock::time_point written = Clock::now();
    for (const Arguments& arguments : calls) {
        const auto call = prepare(arguments);
        const Clock::time_point started = Clock::now();
        const Value value = call();
        const Clock::time_point ended = Clock::now();
        append_reply(replies, ended - started, value);
        if (ended - written < reply_interval && &arguments != &calls.back()) continue;
        write_all(reply_descriptor, std::exchange(replies, {}), "a reply");
        written = ended;
    }
}

}  // namespace

void serve(const Signature& signature, const PrepareCall& prepare) {
    Descriptor requests(request_descriptor, {});
    std::string greeting(ready_line);
    append_binary(greeting, ReplyKind::calling);  // there is no source to load
    append_binary(greeting, std::uint32_t{0});
    write_all(reply_descriptor, greeting, "a reply");
    for (std::string received; requests.read_some(received) > 0;) {
        std::string_view rest = received;
        while (const auto calls = take_request(rest, signature)) answer_request(*calls, prepare);
        received.erase(0, received.size() - rest.size());
    }
}

}  // namespace ricochet
