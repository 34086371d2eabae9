#include "problem/case.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <array>
#include <deque>
#include <future>
#include <mutex>

#include "generator/values/input_space.h"
#include "report/wording/values.h"
#include "value/input_format/input_format.h"

namespace ricochet {

bool is_of_our_making(const Case& test_case) {
    constexpr std::array others{example_family, stored_family, generator_family, given_family};
    return std::ranges::count(others, test_case.family) == 0;
}

Case case_of(Arguments arguments, std::string_view family, std::string id) {
    const std::uint64_t weight = count_items(arguments);
    return {
        .id = std::move(id), .arguments = std::move(arguments), .family = family, .weight = weight};
}

std::vector<Call> calls_of(std::span<const Case> cases) {
    std::vector<Call> calls(cases.size());
    std::ranges::transform(cases, calls.begin(), &Case::call);
    return calls;
}

Cases listed(std::vector<Case> cases) {
    const auto kept = std::make_shared<const std::vector<Case>>(std::move(cases));
    return {kept->size(), [kept](std::uint64_t position) { return kept->at(position); }};
}

Cases in_chunks(std::uint64_t count, std::uint64_t chunk, MakeCases make) {
    constexpr std::size_t most_kept = 8;
    using Chunk = std::shared_future<std::vector<std::optional<Case>>>;
    struct Recent {
        std::mutex mutex;
        std::deque<std::pair<std::uint64_t, Chunk>> chunks;
    };
    return {
        count,
        [=, make = std::move(make), recent = std::make_shared<Recent>()](std::uint64_t position) {
            const std::uint64_t begin = position - position % chunk;
            std::unique_lock lock(recent->mutex);
            auto& chunks = recent->chunks;
            const auto kept =
                std::ranges::find(chunks, begin, &std::pair<std::uint64_t, Chunk>::first);
            const Chunk cases =
                kept != chunks.end()
                    ? kept->second
                    : chunks
                          .emplace_back(begin, std::async(std::launch::deferred, make, begin,
                                                          begin + std::min(chunk, count - begin)))
                          .second;
            if (chunks.size() > most_kept) chunks.pop_front();
            lock.unlock();
            return cases.get().at(position - begin);
        }};
}

void append_made(std::vector<Case>& list, std::vector<std::optional<Case>> made) {
    for (std::optional<Case>& each : made) {
        if (each) list.push_back(*std::move(each));
    }
}

Cases concatenated(Cases first, Cases second) {
    const std::uint64_t count = first.count + second.count;
    return {count, [first = std::move(first), second = std::move(second)](std::uint64_t at) {
                return at < first.count ? first.at(at) : second.at(at - first.count);
            }};
}

std::string brief_input(const Arguments& arguments, const Signature& signature) {
    constexpr std::size_t columns = 200;
    if (signature.is_program()) return brief(signature.input_format->write(arguments), columns);
    std::vector<std::string> parts;
    parts.reserve(arguments.size());
    for (const Value& argument : arguments) {
        parts.push_back(fmt::format("{} = {}", signature.parameters.at(parts.size()).name,
                                    brief(argument, columns)));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace ricochet
