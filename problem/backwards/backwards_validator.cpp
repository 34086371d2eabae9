#include "problem/backwards/backwards_validator.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>
#include <algorithm>
#include <sstream>

#include "base/interrupt.h"
#include "base/text.h"
#include "generator/random.h"
#include "problem/backwards/source_facts.h"
#include "runner/worker/command.h"
#include "value/printed_output.h"

namespace ricochet {
namespace {

using backwards::Sizing;

constexpr Limits backwards_limits{
    .time = Seconds(30), .memory = 2048 * mebibyte, .output = 256 * mebibyte};

std::string request(std::string_view name, std::array<std::uint64_t, 4> numbers,
                    std::string_view text = {}) {
    for (std::uint64_t& number : numbers) number &= INT64_MAX;
    return fmt::format("{} {} {}\n{}", name, fmt::join(numbers, " "), text.size(), text);
}

std::string request_for(const BackwardsValidator::Design& design) {
    return request("draw", {design.shape, static_cast<std::uint64_t>(design.sizing), design.size,
                            design.seed});
}

}  // namespace

std::optional<std::size_t> find_backwards_shape(std::string_view name) {
    const auto* found = std::ranges::find(backwards::shapes, name, &backwards::Shape::name);
    if (found == backwards::shapes.end()) return std::nullopt;
    return found - backwards::shapes.begin();
}

std::unique_ptr<const BackwardsValidator> BackwardsValidator::open(
    const SourceFile& validator, std::span<const std::string> examples, Builder& builder) {
    std::optional<Program> program = build_backwards(validator, builder);
    if (!program) return nullptr;
    auto opened = std::make_unique<BackwardsValidator>(*std::move(program), builder);
    return opened->learn(validator, examples) ? std::move(opened) : nullptr;
}

bool BackwardsValidator::learn(const SourceFile& validator, std::span<const std::string> examples) {
    const ValidatorFacts facts = facts_of_validator(validator.text);
    for (const std::string& example : examples) knowledge_ += request("example", {}, example);
    for (const std::string& word : facts.words) knowledge_ += request("word", {}, word);
    std::string lesson;
    for (const std::uint64_t number : facts.numbers) knowledge_ += request("number", {number});
    for (const std::uint64_t line : facts.lines_with_assumed_bounds)
        lesson += request("assumed", {line});
    for (const std::uint64_t line : facts.lines_about_tests) lesson += request("tests", {line});
    const Replies learnt = ask(lesson + request("learn", {}));
    if (learnt.size() != 2) return false;
    knowledge_ += request("recall", {}, learnt[0].value_or(""));

    std::istringstream figures(learnt[1].value_or(""));
    int drawn = 0;
    figures >> drawn >> steps_of_input_ >> dimensions_ >> lacks_bounds_;
    can_draw_ = drawn > 0;
    return true;
}

std::uint64_t BackwardsValidator::affordable(std::uint64_t wanted) const {
    constexpr std::uint64_t steps_of_each = 100'000;
    if (!can_draw_) return 0;
    return std::max(wanted * steps_of_each / std::max(steps_of_input_, steps_of_each), wanted / 50);
}

BackwardsValidator::Replies BackwardsValidator::ask(std::string_view requests) const {
    const std::string input = knowledge_ + std::string(requests);
    const Finished finished =
        run_standalone(program_, builder_.workspace(), {input}, backwards_limits);
    Replies replies;
    for (std::string_view rest = finished.output; !rest.empty();) {
        const auto length = parse_number<std::int64_t>(take_until(rest, '\n'));
        if (!length || *length > std::ssize(rest)) break;
        std::optional<std::string>& reply = replies.emplace_back();
        if (*length < 0) continue;
        reply = rest.substr(0, *length);
        rest.remove_prefix(*length);
    }
    return replies;
}

std::vector<std::optional<Case>> BackwardsValidator::cases_for(
    std::span<const std::string> requests, std::string_view before) const {
    constexpr int most_processes = 3;
    std::vector<std::optional<Case>> cases;
    for (int process = 0; process < most_processes && cases.size() < requests.size(); ++process) {
        throw_if_interrupted();
        for (std::optional<std::string>& text :
             ask(fmt::format("{}{}", before, fmt::join(requests.subspan(cases.size()), "")))) {
            std::optional<Case>& made = cases.emplace_back();
            if (text && is_utf8(*text)) made = case_of({*std::move(text)}, {});
        }
        cases.emplace_back();  // for the request that ended the process, if one did
    }
    cases.resize(requests.size());
    return cases;
}

std::vector<std::optional<Case>> BackwardsValidator::drawn(std::span<const Design> designs) const {
    if (!can_draw_) return std::vector<std::optional<Case>>(designs.size());
    std::vector<std::string> requests(designs.size());
    std::ranges::transform(designs, requests.begin(), request_for);
    std::vector<std::optional<Case>> cases = cases_for(requests);
    for (std::size_t at = 0; const auto& [shape, sizing, size, seed] : designs) {
        std::optional<Case>& made = cases[at++];
        if (!made) continue;
        made->family = backwards::shapes.at(shape).name;
        // A suite makes this one in any case, and it is costly.
        if (made->family == "highest" && sizing == Sizing::all && seed == 0 && counts_items() &&
            size >= backwards::most_input_bytes)
            largest_drawn_ = made->weight;
        made->id = fmt::format("{}-{}-s{}-{}", made->family, size, seed, static_cast<int>(sizing));
    }
    return cases;
}

std::optional<Case> BackwardsValidator::find(std::string_view id) const {
    static const RE2 drawn_id(R"(([a-z-]+)-(\d+)-s(\d+)-([0-3]))");
    std::string name;
    Design design;
    int sizing = 0;
    if (!RE2::FullMatch(std::string(id), drawn_id, &name, &design.size, &design.seed, &sizing))
        return std::nullopt;
    const std::optional<std::size_t> shape = find_backwards_shape(name);
    if (!shape) return std::nullopt;
    design.shape = *shape;
    design.sizing = static_cast<Sizing>(sizing);
    return drawn({&design, 1}).front();
}

std::vector<Case> BackwardsValidator::smallest(std::uint64_t count) const {
    std::vector<Case> cases;
    for (std::optional<std::string>& text : ask(request("enumerate", {count}))) {
        if (text && is_utf8(*text))
            cases.push_back(case_of({*std::move(text)}, exhaustive_family,
                                    fmt::format("{}-{}", exhaustive_family, cases.size())));
    }
    return cases;
}

std::vector<std::optional<Case>> BackwardsValidator::repaired(
    const Case& parent, std::span<const std::string> texts) const {
    std::vector<std::string> requests;
    requests.reserve(texts.size());
    for (const std::string& text : texts) requests.push_back(request("repair", {}, text));
    return cases_for(requests, request("parent", {}, parent.arguments.front().text()));
}

bool BackwardsValidator::has_unlikely_many_tests(const Case& test_case) const {
    if (!lacks_bounds_) return false;
    const Replies replies = ask(request("doubt", {}, test_case.arguments.front().text()));
    return !replies.empty() && replies.front().has_value();
}

std::uint64_t BackwardsValidator::size_of(const Arguments& arguments) const {
    std::string_view text = arguments.front().text();
    if (counts_items()) return std::max<std::size_t>(text.size(), 1);
    std::int64_t greatest = 1;
    for (std::string_view token; !(token = take_output_token(text)).empty();)
        greatest = std::max(greatest, parse_number<std::int64_t>(token).value_or(0));
    return greatest;
}

std::uint64_t BackwardsValidator::largest_size() const {
    return largest_size_.get(true, [this]() -> std::uint64_t {
        if (largest_drawn_ > 0) return largest_drawn_;
        const std::optional<Case> largest = in_shape("highest", INT64_MAX, 0);
        return largest ? size_of(largest->arguments) : 1;
    });
}

std::optional<Case> BackwardsValidator::in_shape(std::string_view shape, std::uint64_t size,
                                                 std::uint64_t number) const {
    const Design design{find_backwards_shape(shape).value_or(0), Sizing::all, size, number};
    return drawn({&design, 1}).front();
}

std::vector<std::optional<Case>> BackwardsValidator::apply_all(std::span<const Edit> edits) const {
    std::vector<std::string> requests;
    requests.reserve(edits.size());
    for (const auto& [kind, parent, number, size, seed, constant] : edits) {
        if (kind == Edit::Kind::draw) {
            requests.push_back(request_for(
                {number % shape_count(), Sizing::all, size, Random(seed, number).next()}));
            continue;
        }
        const std::string& text = parent->arguments.front().text();
        if (kind == Edit::Kind::resize) requests.push_back(request("resize", {size}, text));
        if (kind == Edit::Kind::mutate)
            requests.push_back(
                request("mutate", {hash_of(parent->arguments.front(), number)}, text));
        if (kind == Edit::Kind::plant)
            requests.push_back(
                request("plant",
                        {number, constant < 0,
                         constant < 0 ? 0 - static_cast<std::uint64_t>(constant) : constant, size},
                        text));
    }
    std::vector<std::optional<Case>> cases = cases_for(requests);
    for (std::size_t at = 0; const Edit& edit : edits) {
        std::optional<Case>& made = cases[at++];
        if (!made) continue;
        made->family = edit.kind == Edit::Kind::plant
                           ? planted_family
                           : backwards::shapes.at(edit.number % shape_count()).name;
        if (edit.kind == Edit::Kind::resize) made->family = mutated_family;
        if (edit.kind == Edit::Kind::mutate) name_mutation(*made, *edit.parent, edit.number);
    }
    return cases;
}

}  // namespace ricochet
