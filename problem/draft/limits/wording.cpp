#include "problem/draft/limits/wording.h"

#include <re2/re2.h>
#include <deque>

#include "base/text.h"

namespace ricochet {
namespace {

struct Rewording {
    RE2 words;
    const char* usual;

    Rewording(const std::string& pattern, const char* replacement)
        : words(pattern), usual(replacement) {}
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
    all.emplace_back(
        R"((?:정답으로 )?(?:return|리턴|반환) ?(?:값|[하되]는 (?:값|배열)|할 (?:정수 )?배열)|정답)",
        "result");
    all.emplace_back(R"((min|max) ?\{([^{}]*)\})", R"(\1(\2))");
    for (int comma = 0; comma < 3; ++comma)
        all.emplace_back(R"(((?:min|max)\([^()]*\d),(\d{3}))", R"(\1\2)");
    all.emplace_back(R"(^\((\w+), (\w+)\) ≠ \((\w+), (\w+)\))", R"(\1 ≠ \3 or \2 ≠ \4)");
    // What is never given becomes the opposite condition.
    const std::string not_given =
        "인 (?:경우|입력)[은는] (?:입력으로 )?(?:주어지지 않|들어오지 않|없)습니다";
    all.emplace_back(R"(^\((\w+), (\w+)\) = \( ?(\w+), (\w+) ?\))" + not_given,
                     R"(\1 ≠ \3 or \2 ≠ \4)");
    all.emplace_back(R"(^(\w+), (\w+)[이가] 모두 (\d+))" + not_given, R"(\1 ≠ \3 or \2 ≠ \3)");
    all.emplace_back(R"(^(\w+) = (\w+)이(?:면서|고) (\w+) = (\w+))" + not_given,
                     R"(\1 ≠ \2 or \3 ≠ \4)");
    all.emplace_back(R"(^([\w\[\]]+) = ([\w\[\]]+))" + not_given, R"(\1 ≠ \2)");
    // Bounds in brackets become sentences of their own, after the one that gives their names.
    for (int bracket = 0; bracket < 3; ++bracket) {
        all.emplace_back(
            R"((?m)^(.*?[^ \n]) ?\((?:단, )?([^()가-힣]*[≤≦<≠][^()가-힣]*?)(?:, \w+[은는] 자연수| ?입니다\.?)?\)(.*?[^.]|)\.?$)",
            "\\1\\3\n\\2");
    }
    all.emplace_back(R"([을를] (\[[^\]]+\])이?라고? (?:할|했을) 때,?(?: 다음을 만족합니다)?)",
                     R"(는 \1 형태)");
    all.emplace_back(R"(\((\w+의 길이 ?= ?\w+)\))", R"(\1)");
    all.emplace_back(R"( ?\( ?= ?([A-Za-z]\w*)\))", R"( = \1)");
    all.emplace_back(R"( ?\( ?= ?[가-힣 ]+\))", "");
    all.emplace_back(
        R"((길이|원소|세로|가로|행|열|컬럼|로우) ?\((?:[가-힣 ]+의 [가-힣]+|문자열|행|열|row|column|[A-Z])\))",
        R"(\1)");
    all.emplace_back(R"(길이 ?\([가-힣, ]+\))", "길이");
    all.emplace_back("컬럼", "열");
    all.emplace_back("로우", "행");
    all.emplace_back(R"(^[가-힣 ]+\w+ ?: ([^:]*[≤≦<]))", R"(\1)");
    all.emplace_back(R"((행|원소) (\[[^\]]+\])[은는] [^.≤<]*(?:의미입니다|의미합니다|뜻입니다))",
                     R"(\1는 \2 형태)");
    all.emplace_back(
        R"((\] ?(?:의 )?(?:형태|형식|꼴))(?:으?로|이며),? [^.≤<]*(?:의미합니다|나타냅니다|뜻입니다))",
        R"(\1입니다)");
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
    all.emplace_back("임의의 (자연수|정수|값)", R"(\1)");
    all.emplace_back(R"((\d) ?(?:kg|cm))", R"(\1)");
    all.emplace_back(R"(^([가-힣 ]*[^수 ])[은는] (?:총 )?([\d,]+[명개편대] ?이[상하]))",
                     R"(\1의 수는 \2)");
    all.emplace_back(R"(([\d,]+)(?:자리|개) 이상,? ([\d,]+)(?:자리|개) 이하[인의] (숫자|알파벳))",
                     R"(길이 \1 이상 \2 이하인 \3)");
    all.emplace_back("(이하인 숫자)입니다", R"(\1로 이루어져 있습니다)");
    all.emplace_back(R"((\d+) ?글자 이내의)", R"(길이 \1 이하인)");
    all.emplace_back(R"(((?:알파벳 )?[대소]문자) (\d+)글자(로))", R"(길이 \2인 \1\3)");
    all.emplace_back(R"(([\d,]+) ?이하 ([\d,]+) ?이상)", R"(\2 이상 \1 이하)");
    all.emplace_back(R"(([은는]) 최대 ([\d,]+[개명]?) ?(입니다|이다))", R"(\1 \2 이하\3)");
    all.emplace_back(R"(보다 (\d+)(?:만큼)? 작습니다)", R"( - \1입니다)");
    all.emplace_back(R"(보다 (\d+)(?:만큼)? 큽니다)", R"( + \1입니다)");
    all.emplace_back(R"(보다 (?:크거나 같|같거나 크)(?:습니다|다))", " 이상입니다");
    all.emplace_back(" ?이외[에의] 문자는 주어지지 않", "로만 이루어져 있");
    all.emplace_back("이하로 (모두|항상)", R"(이하이며 \1)");
    all.emplace_back("는 다른 수", "는 서로 다른 수");
    all.emplace_back(R"((?:정수 )?0이 아니라면 (?:숫자 )?['"]?0['"]?으로)", "0을 제외하고 0으로");
    all.emplace_back("(이하)인 ([홀짝]수)", R"(\1이며 \2)");
    all.emplace_back("([대소]+문자) 알파벳", R"(알파벳 \1)");
    all.emplace_back(R"(^[가-힣 ]+\(([A-Za-z]\w*)\))", R"(\1)");
    all.emplace_back(R"( ?= ?[가-힣][가-힣 ]*?( ?[=≤<]))", R"(\1)");
    all.emplace_back(R"( ?보다 (?:크거나 같|같거나 크)[고으]며?)", " 이상");
    all.emplace_back(
        R"( ?보다 (?:작거나 같[은다]|같거나 작[은다]|작거나 같습니다)| ?[을를] 넘기?지 않(?:는다?|습니다))",
        " 이하인");
    all.emplace_back(R"( ?보다 작(?:[은다]|습니다))", " 미만인");
    all.emplace_back(R"( ?보다 (?:크고|크다|큽니다))", " 초과");
    all.emplace_back("이상이[며고]", "이상");
    all.emplace_back("이하다", "이하이다");
    all.emplace_back(
        R"((-?[\d,]*\d) ?(?:~|에서|부터) ?(-?[\d,]*\d|[A-Za-z](?: ?- ?1)?) ?(?:사이|까지)([인의이]?))",
        R"(\1 이상 \2 이하\3)");
    all.emplace_back("0 이상 9 이하의? (?:숫자|정수 문자)|0 ?~ ?9 ?(?:의 )?숫자", "숫자");
    all.emplace_back("양의 정수", "자연수");
    all.emplace_back(R"((\d)'(\d{3}))", R"(\1,\2)");
    all.emplace_back("아라비아 숫자", "숫자");
    all.emplace_back(R"re([가-힣]+\(("[!-~]"|'[!-~]')\))re", R"(\1)");
    all.emplace_back("행과 열의 (?:크기|길이)[가는] (?:동일합|같습)니다", "정사각형입니다");
    all.emplace_back(R"(의 (?:크기는) (\w+ [x×] \w+) ?(입니다|이다))", R"(는 \1\2)");
    all.emplace_back(R"(^(\w+)의 최소 크기는 (\d+) x (\d+), 최대 크기는 (\d+) x (\d+)입니다)",
                     R"(\2 ≤ \1의 길이 ≤ \4입니다. \3 ≤ \1의 열의 길이 ≤ \5)");
    all.emplace_back("(중 하나|이[상하])(?:로,|이며,)", R"(\1이며)");
    all.emplace_back("자연수[를가] 담[은긴] 배열", "자연수");
    all.emplace_back(R"re("([가-힣][가-힣 ]*[가-힣])")re", R"(\1)");
    all.emplace_back("([가-힣]도|[가-힣]표|번호)[와과] ([가-힣])", R"(\1, \2)");
    all.emplace_back("(자연수|정수)로 (?:나타냅니다|표현합니다|표현됩니다|이루어져 있습니다)$",
                     R"(\1입니다)");
    all.emplace_back(R"(길이가 1인 (영문자|알파벳 [대소]문자))",
                     R"(길이가 1인 \1로 이루어진 문자열)");
    all.emplace_back("(?:오로지|오직) ", "");
    all.emplace_back("자연수 또는 0|0 또는 자연수", "음이 아닌 정수");
    all.emplace_back(R"((\d)만( ?개? ?(이상|이하|미만)))", R"(\1 * 10^4\2)");
    all.emplace_back(R"((\d)억( ?개? ?(이상|이하|미만)))", R"(\1 * 10^8\2)");
    all.emplace_back(R"(([\w)]|길이) [x×] ([\w(]))", R"(\1 * \2)");
    all.emplace_back(R"(^[가-힣 ]+줄에는? (.*(?:자연수|정수)) ([\w\[\]]+)[이가] 주어진다)",
                     R"(\2는 \1)");
    all.emplace_back(R"((?i)^(?:it is guaranteed that )?the sum of (\w) over all test ?cases )"
                     R"((?:does not|doesn't) exceed )",
                     R"(total(\1) <= )");
    all.emplace_back(R"(([≤≦<](?:[^≤≦<,]|,\d{3})*[\w이]), (-?[\d,]+ ?[≤≦<]))", "\\1\n\\2");
    all.emplace_back(R"(([≤≦<] ?[\w,^]*\w), (\w+ ?≠|[A-Za-z]\w*[은는] ))", "\\1\n\\2");
    all.emplace_back(R"((다)\.+ )", "\\1\n");
    all.emplace_back(R"((?m)^(?:단|즉|또한|그리고|이때),? | ?\.+$)", "");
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
        "(배열|문자열|자연수|정수|형태)(?:으?로|이고),? (길이|크기|배열의|[-\\d]|각 |모두|두 "
        "|[A-Za-z])");
    static const RE2 conjunction("(?:이며|으며|며|이고),? ");
    static const RE2 ending(
        "(?m) ?(?:입니다|이다|습니다|합니다|한다|임이 보장됩니다|(?:으?로만?|만)? "
        "주어(?:집니다|진다|지)|"
        "[이가] (?:(?:담겨|들어) ?)?있(?:습니다|다)?|[을를] 만족합니다|[을를]? "
        "(?:가집니다|갖습니다|가지))$");
    static const RE2 emphasis("(?m)^(?:항상|반드시|전부|모두|각각|각기) ");
    RE2::GlobalReplace(&predicate, joint, "\\1\n\\2");
    RE2::GlobalReplace(&predicate, conjunction, "\n");
    RE2::GlobalReplace(&predicate, ending, "");
    RE2::GlobalReplace(&predicate, emphasis, "");
    return lines_of(predicate);
}

bool may_limit(const std::string& words) {
    static const RE2 limiting(
        "[≤≦<~]|이상|이하|미만|이내|초과|보다|최[대소] \\d|적어도|다른|다릅|중복|정렬|[^지]만 "
        "|없[으고는]|않|"
        "또는|혹은|중 하나|형태|형식|항상|반드시|이루어|구성|유일|\\* \\w+ "
        "?크기|\\d부터|자연수|양수");
    return RE2::PartialMatch(words, limiting);
}

bool only_describes(const std::string& clause) {
    static const RE2 position(R"(\w+(?: ?[-+] ?1)? ?(?:번째|번|행|열)|\d차원|\w+\[[a-z]\])");
    static const RE2 form(
        "[가-힣, ]*(?:[을를] (?:나타내|나타냅니다|의미하?|뜻하?|담고 ?있)|"
        "(?:[의는한된은] |^)(?:[가-힣]+ "
        ")?(?:수|개수|횟수|양|점수|번호|이름|시간|시각|높이|무게|가격|비용|정보|좌표|위치|"
        "거리|난이도|종류|금액|숫자|장르)|[이가을를] (?:순서대로 )?(?:들어 "
        "?있는|담긴|담은|나타내는) +(?:정수 "
        "|문자열 )?(?:배열|정수|문자열))");
    std::string words = clause;
    RE2::GlobalReplace(&words, position, "");
    return RE2::FullMatch(words, form) && !may_limit(words);
}

bool only_explains(const std::string& sentence) {
    static const RE2 explains(
        "(?:(?:의미|뜻)(?:하|합니다|한다|입니다)?|나타(?:내|냅니다|낸다)|"
        "(?:간주|취급|무시|구분|구별|정의)(?:합니다|한다))$");
    static const RE2 asks_nothing_of_inputs(
        "(?:return|리턴|반환) ?(?:해 ?주세요|합니다|한다|하면 된다|하면 됩니다|하세요|해야 "
        "합니다)$|추가 제한 "
        "?사항 없습니다$|"
        "(?:조건|의미)[은는] (?:아래와|다음과) 같(?:다|습니다)?$|^예를 ?들[어면]");
    static const RE2 permits("수도? 있습니다$");
    static const RE2 restricts("[≤≦<~]|이상|이하|미만|만 |최대|까지|주어[집진]");
    // An earlier clause may limit what the last one only explains.
    if (!contains(sentence, "며")) {
        if (RE2::PartialMatch(sentence, asks_nothing_of_inputs))
            return !contains(sentence, "주어집");
        if (RE2::PartialMatch(sentence, permits)) return !RE2::PartialMatch(sentence, restricts);
    }
    return RE2::PartialMatch(sentence, explains) && !may_limit(sentence);
}

}  // namespace ricochet
