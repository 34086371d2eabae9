#include "problem/draft/limit_wording.h"

#include <re2/re2.h>
#include <deque>

#include "base/text.h"

namespace ricochet {
namespace {

struct Rewording {
    RE2 words;
    const char* usual;

    Rewording(const char* pattern, const char* replacement) : words(pattern), usual(replacement) {}
};

/// Each works on what those before it have left.
std::deque<Rewording> rewordings() {
    std::deque<Rewording> all;
    all.emplace_back(R"([\x00-\x08\x0B-\x1F])", "");
    all.emplace_back(R"(\s+)", " ");
    all.emplace_back("[“”]", "\"");
    all.emplace_back("[‘’]", "'");
    all.emplace_back(R"re(^"([A-Za-z]\w*_\w+)")re", R"(\1)");
    all.emplace_back(R"re(([\w\])"]) (은|는|의|에는|과|와|이|가) )re", R"(\1\2 )");
    all.emplace_back(R"(([\w\])]|길이|원소)[와과] ([A-Za-z]))", R"(\1, \2)");
    all.emplace_back(R"((?:return|리턴|반환) ?값|정답)", "result");
    all.emplace_back(R"(\((\w+의 길이 ?= ?\w+)\))", R"(\1)");
    all.emplace_back(R"( ?\( ?= ?([A-Za-z]\w*)\))", R"( = \1)");
    all.emplace_back(R"( ?\( ?= ?[가-힣 ]+\))", "");
    all.emplace_back(
        R"((길이|원소|세로|가로|행|열) ?\((?:[가-힣 ]+의 [가-힣]+|문자열|행|열|row|column|[A-Z])\))",
        R"(\1)");
    all.emplace_back(R"(길이 ?\([가-힣 ]+\))", "길이");
    all.emplace_back(R"(^[가-힣 ]+\w+ ?: ([^:]*[≤≦<]))", R"(\1)");
    all.emplace_back(R"((다)\.? ?\(([^()가-힣]*[≤≦<][^()가-힣]*)\)\.?$)", R"(\1. \2)");
    all.emplace_back(R"((행|원소) (\[[^\]]+\])[은는] [^.≤<]*(?:의미입니다|의미합니다|뜻입니다))",
                     R"(\1는 \2 형태)");
    all.emplace_back(
        R"((\] ?(?:의 )?(?:형태|형식|꼴))(?:으?로|이며),? [^.≤<]*(?:의미합니다|나타냅니다|뜻입니다))",
        R"(\1)");
    all.emplace_back(R"(^[^.]*i ≠ j ?이면 (\w+)\[i\] ≠ \w+\[j\])", R"(\1의 원소는 서로 다르다)");
    all.emplace_back(
        R"(^(result(?:의 길이)?)[이가] (.*(?:이상|이하))[인의] (?:정수가 되는 )?(?:경우|입력)만 .*주어집니다)",
        R"(\1는 \2)");
    all.emplace_back(R"((\w+) ≤ (\w+) ≠ (\w+) ≤ (\w+))", R"(\1 ≤ \2, \3 ≤ \4, \2 ≠ \3)");
    all.emplace_back("([은는] )크기가", R"(\1길이가)");
    all.emplace_back("으?로 고정된", "인");
    all.emplace_back(
        R"((\d+개의 (?:정수|자연수) )?(\[[^\]]+\]) ?(?:[와과] 같은 구조|의 구조|(?:\d+개의|두|세) (?:정수|자연수))?로 이루어져 있)",
        R"(\2 형태로 이루어져 있)");
    all.emplace_back(R"(\d+개의 (?:정수|자연수) (\[[^\]]+\])입니다)", R"(\1 형태)");
    all.emplace_back(R"((?:으며|이며),? 이는 [^.≤<]*(?:의미합니다|나타냅니다))", "");
    all.emplace_back(R"(행의 개수(?:\([가-힣 ]+\))?)", "길이");
    all.emplace_back("중복해서 들어 ?있지 않습니다", "없습니다");
    all.emplace_back("임의의 (자연수|정수)", R"(\1)");
    all.emplace_back("는 다른 수", "는 서로 다른 수");
    all.emplace_back(R"((?:정수 )?0이 아니라면 (?:숫자 )?['"]?0['"]?으로)", "0을 제외하고 0으로");
    all.emplace_back("(이하)인 ([홀짝]수)", R"(\1이며 \2)");
    all.emplace_back("([대소]+문자) 알파벳", R"(알파벳 \1)");
    all.emplace_back(R"(^[가-힣 ]+\(([A-Za-z]\w*)\))", R"(\1)");
    all.emplace_back(R"( ?= ?[가-힣][가-힣 ]*?( ?[=≤<]))", R"(\1)");
    all.emplace_back(R"( ?보다 (?:크거나 같|같거나 크)[고으]며?)", " 이상");
    all.emplace_back(
        R"( ?보다 (?:작거나 같[은다]|같거나 작[은다]|작거나 같습니다)| ?[을를] 넘지 않(?:는다?|습니다))",
        " 이하인");
    all.emplace_back(R"( ?보다 작(?:[은다]|습니다))", " 미만인");
    all.emplace_back(R"( ?보다 (?:크고|크다|큽니다))", " 초과");
    all.emplace_back("이상이[며고]", "이상");
    all.emplace_back(R"((-?[\d,]*\d) ?(?:~|에서|부터) ?(-?[\d,]*\d) ?(?:사이|까지)([인의이]?))",
                     R"(\1 이상 \2 이하\3)");
    all.emplace_back("0 이상 9 이하의? 숫자|0 ?~ ?9 ?(?:의 )?숫자", "숫자");
    all.emplace_back("양의 정수", "자연수");
    all.emplace_back("자연수 또는 0|0 또는 자연수", "음이 아닌 정수");
    all.emplace_back(R"((\d)만( ?개? ?(이상|이하|미만)))", R"(\1 * 10^4\2)");
    all.emplace_back(R"((\d)억( ?개? ?(이상|이하|미만)))", R"(\1 * 10^8\2)");
    all.emplace_back(R"(([\w)]) [x×] ([\w(]))", R"(\1 * \2)");
    all.emplace_back(R"(^[가-힣 ]+줄에는? (.*(?:자연수|정수)) ([\w\[\]]+)[이가] 주어진다)",
                     R"(\2는 \1)");
    all.emplace_back(R"((?i)^(?:it is guaranteed that )?the sum of (\w) over all test ?cases )"
                     R"((?:does not|doesn't) exceed )",
                     R"(total(\1) <= )");
    all.emplace_back(R"(([≤≦<](?:[^≤≦<,]|,\d{3})*[\w이]), (-?[\d,]+ ?[≤≦<]))", "\\1\n\\2");
    all.emplace_back(R"(([≤≦<] ?[\w,^]*\w), (\w+ ?≠|[A-Za-z]\w*[은는] ))", "\\1\n\\2");
    all.emplace_back(R"((다)\.+ )", "\\1\n");
    all.emplace_back(R"((?m)^(?:단|즉|또한|그리고),? | ?\.+$)", "");
    return all;
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) lines.emplace_back(trimmed(line));
    return lines;
}

}  // namespace

std::vector<std::string> plain_sentences(std::string line) {
    static const std::deque<Rewording> all = rewordings();
    for (const auto& [words, usual] : all) RE2::GlobalReplace(&line, words, usual);
    return lines_of(line);
}

std::vector<std::string> plain_clauses(std::string predicate) {
    static const RE2 joint(
        "(배열|문자열|자연수|정수|형태)(?:으?로|이고),? (길이|[-\\d]|각 |모두|[A-Za-z])");
    static const RE2 conjunction("(?:이며|으며|며|이고),? ");
    static const RE2 ending(
        "(?m) ?(?:입니다|이다|습니다|합니다|한다|(?:으?로만?|만)? 주어(?:집니다|진다|지)|"
        "[이가] (?:담겨|들어) ?있(?:습니다|다)?|[을를] 만족합니다|[을를] 가집니다)$");
    static const RE2 emphasis("(?m)^(?:항상|반드시|전부|모두|각각|각기) ");
    RE2::GlobalReplace(&predicate, joint, "\\1\n\\2");
    RE2::GlobalReplace(&predicate, conjunction, "\n");
    RE2::GlobalReplace(&predicate, ending, "");
    RE2::GlobalReplace(&predicate, emphasis, "");
    return lines_of(predicate);
}

bool only_explains(const std::string& sentence) {
    static const RE2 explains(
        "(?:의미합니다|의미한다|나타냅니다|나타낸다|뜻입니다|뜻합니다|뜻한다|"
        "return ?(?:해 ?주세요|합니다|하면 됩니다|하세요)|추가 제한 ?사항 없습니다)$");
    static const RE2 may_limit(
        "[≤≦<~]|이상|이하|미만|다른|다릅|중복|정렬|[^지]만 |없[으고는]|않|"
        "또는|혹은|중 하나|형태|형식|항상|반드시|이루어|구성");
    return RE2::PartialMatch(sentence, explains) && !RE2::PartialMatch(sentence, may_limit);
}

}  // namespace ricochet
