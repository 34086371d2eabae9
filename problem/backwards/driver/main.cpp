// Runs a testlib validator backwards. It is linked with the validator, whose `main` it calls.
//
// Each request on stdin is a line "NAME A B C D LENGTH" and then a text of that length. Each reply
// is a line with a length, or with -1 for none, and then the text. Only the requests from `learn`
// on have replies.
#include <unistd.h>

#include <cstdio>
#include <functional>
#include <iostream>
#include <sstream>

#include "enumeration.hpp"
#include "inputs.hpp"

namespace backwards {
namespace {

struct Request {
    std::string name;
    std::array<Number, 4> numbers{};
    std::string text;
};

void reply(const Input& input) {
    std::cout << (input ? std::ssize(*input) : -1) << '\n' << input.value_or("") << std::flush;
}

/// Replies with the sites, and then with a line of figures for the harness.
void learn() {
    constexpr int samples = 12;
    survey(read_examples());
    learn_rules();
    distrust_assumed_bounds();
    const std::uint64_t start = isolation.steps;
    int drawn = 0;
    for (int seed = 0; seed < samples; ++seed)
        drawn += small_input({.shape = shapes[seed % 3],
                              .size = 2 + seed / 3,
                              .seed = static_cast<std::uint64_t>(seed)})
                     ? 1
                     : 0;
    std::string sites;
    for (const Site& site : knowledge.sites)
        sites.append(reinterpret_cast<const char*>(&site), sizeof site);
    reply(sites);
    std::ostringstream figures;
    figures << drawn << ' ' << (isolation.steps - start) / samples << ' ' << dimensions().size();
    const auto lacks_bound = [](const Site& site) {
        return site.most_trusted != highest_number || (repeats_tests(site) && !site.counts_tests);
    };
    figures << ' ' << std::ranges::any_of(knowledge.sites, lacks_bound);
    reply(figures.str());
}

void recall(std::string_view sites) {
    for (; sites.size() >= sizeof(Site); sites.remove_prefix(sizeof(Site))) {
        sites.copy(reinterpret_cast<char*>(&knowledge.sites.emplace_back()), sizeof(Site));
        knowledge.seen.emplace_back();
    }
    read_examples();
    offer_words();
}

void serve(const Request& request) {
    const auto& [name, numbers, text] = request;
    const auto [first, second, third, fourth] = numbers;
    if (name == "example") knowledge.examples.push_back(text);
    if (name == "word") knowledge.words.push_back(text);
    if (name == "number") knowledge.numbers.insert(first);
    if (name == "assumed") knowledge.lines_with_assumed_bounds.insert(first);
    if (name == "tests") knowledge.lines_about_tests.insert(first);
    if (name == "recall") recall(text);
    if (name == "parent") note_tokens(read_trial(text, true));
    if (name == "learn") learn();
    if (name == "draw") {
        reply(drawn_input({.shape = shapes.at(first),
                           .sizing = static_cast<Sizing>(second),
                           .size = third,
                           .seed = static_cast<std::uint64_t>(fourth)}));
    }
    if (name == "doubt")
        reply(!knowledge.sites.empty() && has_unlikely_many_tests(text) ? Input("") : Input());
    if (name == "repair") reply(repaired_input(text));
    if (name == "mutate") reply(mutated_input(text, first));
    if (name == "plant") reply(planted_input(text, second == 0 ? third : -third, first, fourth));
    if (name == "resize") reply(resized_input(text, first));
    if (name == "enumerate") {
        for (const std::string& input : smallest_inputs(first)) reply(input);
    }
}

std::vector<Request> read_requests() {
    std::vector<Request> requests;
    for (Request request; std::cin >> request.name;) {
        std::size_t length = 0;
        for (Number& number : request.numbers) std::cin >> number;
        (std::cin >> length).ignore();
        request.text.resize(length);
        std::cin.read(request.text.data(), static_cast<std::streamsize>(length));
        requests.push_back(request);
    }
    return requests;
}

}  // namespace
}  // namespace backwards

extern "C" int __wrap_main() {  // NOLINT(readability-identifier-naming): the linker gives the name
    close(STDERR_FILENO);       // failed assertions would fill it
    backwards::stop_at_crashes();
    for (const backwards::Request& request : backwards::read_requests()) backwards::serve(request);
    _exit(EXIT_SUCCESS);
}
