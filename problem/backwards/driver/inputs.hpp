// The ways to get one valid input: drawn at a size, repaired, mutated or resized.
#pragma once

#include <cmath>

#include "mending.hpp"
#include "rules.hpp"

namespace backwards {

using Input = std::optional<std::string>;

inline constexpr std::uint64_t steps_of_small_input = 400'000;

inline Input text_if_valid(Trial trial) {
    return trial.is_valid() ? Input(std::move(trial.text)) : std::nullopt;
}

/// With no count or length over `design.size`.
inline Input small_input(Design design) {
    design.size = std::min<Number>(design.size, 10'000);
    const std::size_t most_bytes = 400 + 100 * design.size;
    design.follows_rules = design.seed % 3 == 0;
    for (int attempt = 0; attempt < 3; ++attempt, design.follows_rules = true) {
        Trial trial = draw_trial(design, attempt == 2 ? experiment_bytes : most_bytes);
        if (trial.ending == Ending::too_long) {
            design.size = (design.size + 1) / 2;
            continue;
        }
        const std::size_t room = std::max(most_bytes, 2 * trial.text.size());
        if (Input made =
                text_if_valid(mended(std::move(trial), design, room, steps_of_small_input / 3)))
            return made;
        design.seed = Random(design.seed, 3).next();
        // Checks of a whole grid, as that a path exists, mostly hold if it is nearly empty or full.
        if (attempt == 1)
            design.shape.values =
                design.seed % 2 == 0 ? Values::mostly_lowest : Values::mostly_highest;
    }
    return std::nullopt;
}

/// Frees from the shape each site at which it breaks a check, as equal values break
/// distinctness. If that is not enough, it takes the first shape that breaks none.
inline void fit_shape(Design& design) {
    Design modest = design;
    modest.size = 2 * learning_size;
    const auto cost_now = [&] { return draw_trial(modest, experiment_bytes).cost(); };
    if (cost_now() == 0) return;
    for (int site = 0; site < knowledge.site_count(); ++site) modest.shapeless.insert(site);
    const Number cost = cost_now();
    for (int site = 0; site < knowledge.site_count(); ++site) {
        modest.shapeless.erase(site);
        if (cost_now() > cost) modest.shapeless.insert(site);
    }
    design.shapeless = modest.shapeless;
    if (cost == 0) return;
    for (const Shape& other : shapes) {
        modest.shape = other;
        modest.shapeless.clear();
        if (cost_now() > 0) continue;
        design.shape = other;
        return design.shapeless.clear();
    }
}

/// Runs the validator with all sizes at `size`, or with lower ones until the input fits.
template <typename Run>
Trial largest_trial(Design& design, std::size_t bytes, const Run& run) {
    constexpr int most_guesses = 9;
    Trial best = run(design, bytes);
    if (best.ending != Ending::too_long) return best;
    // An input grows by some power of its sizes, which the two latest guesses tell.
    const auto goal = static_cast<double>(std::min(best.text.size(), bytes));
    double too_great = static_cast<double>(design.size);
    double fitting = 0;
    double guess = std::min(4.0, too_great);
    for (int guesses = 0;
         guesses<most_guesses&& static_cast<Number>(guess)> static_cast<Number>(fitting);
         ++guesses) {
        design.size = static_cast<Number>(guess);
        Trial trial = run(design, bytes);
        if (trial.ending == Ending::too_long) {
            too_great = guess;
            guess = std::sqrt(std::max(fitting, 0.25) * too_great);
            continue;
        }
        const auto length = static_cast<double>(trial.text.size() + 1);
        const double power =
            fitting == 0 ? 3
                         : std::max(std::log(length / static_cast<double>(best.text.size() + 1)) /
                                        std::log(guess / fitting),
                                    1.0);
        best = std::move(trial);
        fitting = guess;
        if (length > 0.6 * goal) break;
        guess = std::min(std::max(guess * std::pow(0.8 * goal / length, 1 / power), guess + 1),
                         too_great - 1);
    }
    design.size = static_cast<Number>(fitting);
    return best;
}

inline Number greatest_size(const Trial& trial) {
    Number greatest = 1;
    for (const Token& token : trial.tokens) {
        if (is_dimension(knowledge.sites[token.site])) greatest = std::max(greatest, token.number);
    }
    return greatest;
}

/// As large as the bounds and `bytes` allow. What cannot be mended at one size is tried at a lower.
template <typename Run>
Input large_input(Design design, std::size_t bytes, const Run& run) {
    constexpr Number usual_bound_on_sums = 1'000'000'000;
    const std::uint64_t start = isolation.steps;
    design.size = highest_number / 4;
    bytes = std::min(bytes, most_input_bytes);
    for (int attempt = 0; attempt < 12 && design.size > 0; ++attempt) {
        const std::uint64_t before = isolation.steps;
        Trial trial = largest_trial(design, bytes, run);
        const bool is_hopeless = trial.failures.size() > trial.tokens.size() / 2 + 10;
        const Number size = std::min(design.size, greatest_size(trial));
        const std::uint64_t steps = std::clamp<std::uint64_t>(4 * (isolation.steps - before),
                                                              steps_of_small_input, 200'000'000);
        const bool has_great_values = std::ranges::any_of(trial.tokens, [&](const Token& token) {
            const Site& site = knowledge.sites[token.site];
            return site.is_repeated && !site.is_index &&
                   token.number > usual_bound_on_sums / std::max<Number>(size, 1);
        });
        if (!is_hopeless) trial = mended(std::move(trial), design, bytes, steps);
        if (trial.is_valid()) return std::move(trial.text);
        // A sum is often bounded more tightly than its terms.
        const bool lowers_values = attempt == 0 && size > learning_size && has_great_values;
        const bool is_costly = isolation.steps - start > 300'000'000;
        if (lowers_values) design.greatest_value = std::max<Number>(usual_bound_on_sums / size, 1);
        design.size = lowers_values ? size
                      : is_costly   ? size / 16
                      : attempt < 3 ? size * 6 / 10
                                    : size / 4;
    }
    return std::nullopt;
}

inline Input drawn_input(Design design) {
    if (design.sizing == Sizing::any) return small_input(design);
    const auto size = static_cast<std::size_t>(design.size);
    if (dimensions().empty()) design.greatest_value = design.size;
    fit_shape(design);
    return large_input(design, dimensions().empty() ? experiment_bytes : size, draw_trial);
}

inline Input repaired_input(std::string_view text) {
    return text_if_valid(mended(read_trial(text, false),
                                {.shape = {.values = Values::tiny}, .size = 2},
                                2 * text.size() + 100, steps_of_small_input / 20));
}

/// Whether a valid text has far more tests than a statement without a bound on them can have meant.
inline bool has_unlikely_many_tests(std::string_view text) {
    constexpr Number most_likely = 2000;
    constexpr Number usual_bound = 100'000;
    const Site& first = knowledge.sites.front();
    if (first.is_size && first.most_trusted != highest_number)
        return parsed_number(text.substr(0, 20)) > std::max(first.most_trusted, most_likely);
    const auto head = std::ranges::find_if(knowledge.sites, [](const Site& site) {
        return site.begins_record || site.kind == Kind::end_of_file;
    });
    if (head == knowledge.sites.end()) return false;
    const Number records =
        read_trial(text, true).cursor(static_cast<int>(head - knowledge.sites.begin())).reads - 1;
    const auto is_near = [&](Number bound) { return records <= bound && bound < 2 * records; };
    const bool is_stated = std::ranges::any_of(knowledge.numbers, is_near) &&
                           !(is_near(usual_bound) && knowledge.numbers.contains(usual_bound));
    return records > most_likely && !is_stated;
}

inline Input mutated_input(std::string_view text, std::uint64_t seed) {
    const Trial parent = read_trial(text, true);
    if (!parent.is_valid() || parent.tokens.empty()) return std::nullopt;
    Random random(seed, 4);
    Changes changes;
    for (int left = random.between(1, 2); left > 0; --left)
        change_any_token(parent, static_cast<int>(parent.tokens.size()), random, changes);
    const Design design{
        .shape = {.values = random.pick(
                      std::array{Values::tiny, Values::tiny, Values::boundary, Values::uniform})},
        .size = 4,
        .seed = random.next(),
        .follows_rules = false};
    const std::size_t room = 2 * text.size() + 100;
    return text_if_valid(mended(replay_trial(parent, std::move(changes), design, room), design,
                                room, steps_of_small_input / 4));
}

inline Input planted_input(std::string_view text, Number constant, std::uint64_t seed,
                           std::size_t bytes) {
    const Trial parent = read_trial(text, true);
    if (!parent.is_valid() || parent.tokens.empty()) return std::nullopt;
    Random random(seed, constant);
    const int at = random.below(static_cast<int>(parent.tokens.size()));
    if (knowledge.sites[parent.tokens[at].site].kind != Kind::number) return std::nullopt;
    const Design design{.size = 4, .seed = random.next()};
    const std::size_t room = std::clamp(bytes, 2 * text.size() + 100, most_input_bytes);
    return text_if_valid(
        mended(replay_trial(parent, {{at, {Change::Kind::set, constant}}}, design, room), design,
               room, steps_of_small_input / 20));
}

/// The values of a text, cut or repeated to fill about so many bytes. Where no size can change,
/// that is its greatest number instead.
inline Input resized_input(std::string_view text, std::size_t bytes) {
    const Trial parent = read_trial(text, true);
    if (!parent.is_valid()) return std::nullopt;
    if (dimensions().empty()) {
        Changes changes;
        const auto greatest = std::ranges::max_element(parent.tokens, {}, &Token::number);
        if (greatest == parent.tokens.end()) return std::nullopt;
        changes[static_cast<int>(greatest - parent.tokens.begin())] = {Change::Kind::set,
                                                                       static_cast<Number>(bytes)};
        return text_if_valid(replay_trial(parent, std::move(changes), {}, experiment_bytes));
    }
    return large_input({.sizing = Sizing::all}, bytes,
                       [&](const Design& design, std::size_t most_bytes) {
                           Replay replay(parent, {}, design, true);
                           return run_trial(replay, most_bytes);
                       });
}

}  // namespace backwards
