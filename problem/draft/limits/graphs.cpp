#include "problem/draft/limits/graphs.h"

#include <fmt/format.h>
#include <re2/re2.h>
#include <algorithm>
#include <array>

#include "base/text.h"

namespace ricochet {
namespace {

/// The one array of rows of integers, or else the one that is named as edges are.
std::optional<std::size_t> edges_among(std::span<const Parameter> parameters) {
    static const RE2 usual_name("edge|road|path|link|wire");
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < parameters.size(); ++at) {
        if (parameters[at].type == Type{Scalar::int32, 2}) found.push_back(at);
    }
    if (found.size() > 1) {
        std::erase_if(found, [&](std::size_t at) {
            return !RE2::PartialMatch(parameters[at].name, usual_name);
        });
    }
    return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

bool has_node_zero(const Value& edges) {
    return std::ranges::any_of(edges.items(), [](const Value& edge) {
        const std::span<const std::int64_t> ends = edge.integers();
        return ends.size() > 1 && std::min(ends[0], ends[1]) == 0;
    });
}

}  // namespace

std::optional<std::string> graph_condition(const std::string& sentence, const Signature& signature,
                                           std::span<const Example> examples) {
    static const std::string edge = "(?:도로|간선|길|연결|다리|통로|경로)";
    static const std::string not_given = "주어지지 않(?:습니다|는다)";
    static const std::array<std::pair<RE2, const char*>, 3> forms{{
        {"(?:[가-힣\\w ]+[은는가] )?(?:항상 )?(?:하나의 )?트리(?: 구조)?(?: 형태)?"
         "(?:입니다|이다|(?:인 경우만|로만?) (?:입력으로 |입력이 )?주어(?:집니다|지며, 잘못된 "
         "[가-힣 ]+ 없습니다)|"
         "가 아닌 (?:경우|입력)[은는] .*" +
             not_given + ")",
         "tree({0}, {1}, {2})"},
        {"임의의 (?:서로 다른 )?두 [가-힣 ]+ 경로[가는] (?:항상 )?존재합니다|"
         "모든 [가-힣]+[은는] (?:서로 )?(?:직간접적으로 )?연결되어 ?있습니다|"
         "[가-힣 ]*한 [가-힣]+ 다른 [가-힣]+ 이동하는 (?:방법|경로)[이가] 항상 존재합니다|"
         "연결할 수 없는 [가-힣]+[은는] " +
             not_given,
         "connected({0}, {1}, {2})"},
        {"(?:같은|동일한|한|중복[된되]는?) " + edge + "[가-힣 ]* (?:" + not_given +
             "|최대 한 번만 주어집니다)|(?:서로 다른 )?두 [가-힣 ]+ (?:연결하는|잇는) [가-힣]+ "
             ""
             "(?:1개 이하|최대 (?:한 개|하나뿐?))입니다|"
             R"(\[\w+, \w+(?:, \w+)?\][이가] 있다면 \[\w+, \w+(?:, \w+)?\][은는] )" +
             not_given,
         "simple({0})"},
    }};
    const auto* form = std::ranges::find_if(
        forms, [&](const auto& each) { return RE2::FullMatch(sentence, each.first); });
    const std::optional<std::size_t> at = edges_among(signature.parameters);
    if (form == forms.end() || !at || examples.empty()) return std::nullopt;

    const std::string& edges = signature.parameters[*at].name;
    const auto count = std::ranges::find_if(
        signature.parameters, [](const Parameter& each) { return lower_case(each.name) == "n"; });
    const bool from_zero = std::ranges::any_of(
        examples, [&](const Example& example) { return has_node_zero(example.arguments[*at]); });
    const bool has_count = count != signature.parameters.end();
    // Only a tree's edges tell the number of its nodes.
    if (!has_count && form == &forms[1]) return std::nullopt;
    const std::string last = has_count ? count->name + (from_zero ? " - 1" : "")
                                       : fmt::format("len({}){}", edges, from_zero ? "" : " + 1");
    return fmt::format(fmt::runtime(form->second), edges, from_zero ? 0 : 1, last);
}

}  // namespace ricochet
