#include "problem/backwards/backwards_cases.h"

#include <fmt/format.h>
#include <algorithm>
#include <bit>
#include <unordered_set>

#include "base/errors.h"
#include "generator/random.h"
#include "problem/folder/case_source.h"
#include "problem/program/text_edits.h"

namespace ricochet {
namespace {

using backwards::most_input_bytes;
using backwards::shapes;
using Design = BackwardsValidator::Design;

/// Every other one has tiny values, which collide, and which no reference is slow on.
Design small_design(std::uint64_t position, std::uint64_t seed) {
    constexpr std::array<std::uint64_t, 7> counts{2, 3, 4, 5, 6, 8, 12};
    const std::size_t shape =
        position % 2 == 0 ? find_backwards_shape("tiny").value_or(0) : position / 2 % shapes.size();
    return {shape, backwards::Sizing::any, counts.at(position / 2 % counts.size()), seed};
}

/// Each count alone at its limit, and each alone at its least, and then the other shapes.
std::vector<Design> further_large_designs(std::uint64_t dimensions) {
    constexpr std::uint64_t most_singled_out = 4;
    constexpr std::uint64_t bytes_of_all = 2'500'000;
    std::vector<Design> designs;
    for (std::uint64_t one = 0; dimensions > 1 && one < std::min(dimensions, most_singled_out);
         ++one) {
        designs.push_back({one % 2, backwards::Sizing::only_one, 0, one});
        if (dimensions > 2) designs.push_back({0, backwards::Sizing::all_but_one, 0, one});
    }
    for (std::size_t shape = 2; shape < shapes.size(); ++shape)
        designs.push_back({shape, backwards::Sizing::all, 0, shape});
    for (Design& design : designs)
        design.size = dimensions == 0 ? INT64_MAX : bytes_of_all / designs.size();
    return designs;
}

bool is_simpler_text(const Case& one, const Case& other) {
    const std::string& text = one.arguments.front().text();
    const std::string& other_text = other.arguments.front().text();
    return text.size() != other_text.size() ? text.size() < other_text.size() : text < other_text;
}

std::vector<std::optional<Case>> only_simpler(std::vector<std::optional<Case>> cases,
                                              const Case& parent) {
    std::unordered_set<std::uint64_t> seen;
    for (std::optional<Case>& made : cases) {
        if (made && (!is_simpler_text(*made, parent) ||
                     !seen.insert(hash_of(made->arguments.front())).second))
            made.reset();
        if (made) made->family = {};
    }
    return cases;
}

}  // namespace

std::vector<Case> smallest_backwards_cases(const BackwardsValidator& validator) {
    return validator.smallest(validator.affordable(200));
}

std::vector<Case> small_backwards_cases(const BackwardsValidator& validator) {
    std::vector<Design> designs(validator.affordable(600));
    for (std::uint64_t position = 0; position < designs.size(); ++position)
        designs[position] = small_design(position, position);
    std::vector<Case> cases = smallest_backwards_cases(validator);
    append_made(cases, validator.drawn(designs));
    return cases;
}

std::vector<Case> large_backwards_cases(const BackwardsValidator& validator) {
    const std::uint64_t limit = validator.dimensions() == 0 ? INT64_MAX : most_input_bytes;
    std::vector<Case> cases;
    for (const std::size_t shape : {0, 1}) {
        const Design largest{shape, backwards::Sizing::all, limit, 0};
        append_made(cases, validator.drawn({&largest, 1}));
    }
    for (Case& each : cases) each.priority = Priority::always;
    std::vector<Design> designs = further_large_designs(validator.dimensions());
    for (std::uint64_t at = 0; at < 3 * shapes.size(); ++at)
        designs.push_back({at % shapes.size(), backwards::Sizing::all,
                           std::uint64_t{200} << (at / shapes.size() * 3), at});
    designs.resize(validator.affordable(designs.size()));
    append_made(cases, validator.drawn(designs));
    std::unordered_set<std::uint64_t> seen;
    std::erase_if(cases, [&](const Case& each) {
        return !seen.insert(hash_of(each.arguments.front())).second;
    });
    for (Case& each : cases) each.priority = std::max(each.priority, Priority::medium);
    std::ranges::stable_sort(cases, {}, &Case::weight);
    return cases;
}

Cases backwards_stream(const BackwardsValidator& validator, const Stream& stream) {
    constexpr std::uint64_t longest_chunk = 256;
    if (stream.family == exhaustive_family) return listed(smallest_backwards_cases(validator));
    const std::optional<std::size_t> shape = find_backwards_shape(stream.family);
    if (!stream.family.empty() && !shape) {
        std::string names;
        for (const backwards::Shape& each : shapes) names += fmt::format(", {}", each.name);
        throw InputError(fmt::format("this problem has no family `{}`; there are: {}{}",
                                     stream.family, exhaustive_family, names));
    }
    const std::optional<std::uint64_t> size = items_asked_for(stream);
    const auto design_at = [=, seed = stream.seed](std::uint64_t position) {
        Design design = small_design(position, Random(seed, position).next() >> 32);
        const std::uint64_t turn = position / 64;
        if (size || position % 64 == 63) {
            // Each doubling is half as frequent, so that all magnitudes take about the same time.
            const std::uint64_t mixed = std::uint64_t{2000} << std::min(std::countr_one(turn), 13);
            design = {(size ? position : turn) % shapes.size(), backwards::Sizing::all,
                      size.value_or(mixed), design.seed};
        }
        design.shape = shape.value_or(design.shape);
        return design;
    };
    const std::uint64_t chunk =
        std::clamp<std::uint64_t>(validator.affordable(longest_chunk) * 1000 /
                                      std::max<std::uint64_t>(size.value_or(0), 1000),
                                  1, longest_chunk);
    return in_chunks(UINT64_MAX, chunk,
                     [&validator, design_at](std::uint64_t begin, std::uint64_t end) {
                         std::vector<Design> designs;
                         for (std::uint64_t position = begin; position < end; ++position)
                             designs.push_back(design_at(position));
                         return validator.drawn(designs);
                     });
}

Cases smaller_backwards_cases(const BackwardsValidator& validator, const Case& test_case) {
    constexpr std::uint64_t heaviest_edited_as_text = 300'000;
    constexpr std::uint64_t lightest_cut = 200;
    constexpr std::uint64_t bytes_of_chunk = 100'000;
    const auto parent = std::make_shared<const Case>(test_case);
    const std::uint64_t weight = test_case.weight;
    std::vector<Edit> cuts;
    for (std::uint64_t size = 16; weight > lightest_cut && size < weight;
         size = std::min(4 * size, (size + weight + weight / 4) / 2))
        cuts.push_back({Edit::Kind::resize, parent.get(), 0, size});
    const std::uint64_t chunk = std::clamp<std::uint64_t>(bytes_of_chunk / (weight + 1), 1, 128);
    Cases cut = in_chunks(cuts.size(), std::max<std::uint64_t>(chunk, 4),
                          [&validator, parent, cuts](std::uint64_t begin, std::uint64_t end) {
                              return only_simpler(
                                  validator.apply_all(std::span(cuts).subspan(begin, end - begin)),
                                  *parent);
                          });
    if (weight > heaviest_edited_as_text) return cut;
    const Cases edits = simpler_texts(test_case.arguments.front().text());
    const auto repair = [&validator, parent, edits](std::uint64_t begin, std::uint64_t end) {
        std::vector<std::string> texts;
        for (std::uint64_t at = begin; at < end; ++at)
            texts.push_back(edits.at(at).value_or(*parent).arguments.front().text());
        return only_simpler(validator.repaired(*parent, texts), *parent);
    };
    return concatenated(std::move(cut), in_chunks(edits.count, chunk, repair));
}

}  // namespace ricochet
