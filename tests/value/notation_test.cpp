#include "value/notation.h"

#include <gmock/gmock.h>

#include "base/errors.h"
#include "value/answer_rule.h"
#include "value/json.h"

namespace ricochet {
namespace {

Arguments arguments_in(std::string_view text) {
    return read_arguments(text, parse_signature("int f(int n, long[][] m, String[] s, boolean b)"),
                          "a.in");
}

TEST(Notation, ArgumentsAreReadAsPeopleWriteThem) {
    const std::string saved = "7\n[[1, -2], []]\n[\"é\\\"'\", \"😀\"]\ntrue\n";
    for (const std::string_view text : std::vector<std::string_view>{
             saved,
             "\uFEFF\r\n7\r\n\r\n[[1,-2],[]]\r\n[\"\\u00e9\\\"'\",\"\\ud83d\\ude00\"]\r\nTRUE",
             R"(n = 7, m = [[1, -2], []], s = ['é"\'', '😀'], b = True)",
             R"(b=true s=[“é"'”, ‘😀’,] 7.0 ((1, -2), ()))",
             R"(7; new long[][]{{1L, -2L}, {}}; new String[] {"é\"'", "😀"}; true;)",
         }) {
        EXPECT_EQ(write_arguments(arguments_in(text)), saved) << text;
    }
}

TEST(Notation, AValueGetsTheFormOfItsType) {
    EXPECT_EQ(read_value("[1, 2.5e-1]\n", {Scalar::real, 1}, "a"), Value(Value::Items{1.0, 0.25}));
    EXPECT_EQ(read_value("-9223372036854775808", {Scalar::int64}, "a"), Value(INT64_MIN));
    EXPECT_EQ(read_value("'한'", {Scalar::character}, "a"), Value("한"));
    for (const char* text :
         {"9223372036854775808", "-9223372036854775809", "1e19", "1 2", "nan", ""}) {
        EXPECT_THROW(read_value(text, {Scalar::int64}, "a"), InputError) << text;
    }
    EXPECT_THROW(read_value("'ab'", {Scalar::character}, "a"), InputError);
    EXPECT_THROW(read_value("inf", {Scalar::real}, "a"), InputError);
}

TEST(Notation, AMistakeIsNamedWithItsLine) {
    for (const auto& mistake : std::vector<std::pair<std::string, std::string>>{
             {"", "a.in:1: expected a number for `n`, but the text ends"},
             {"1\n[]\n\n", "a.in:2: expected an array (String[]) for `s`, but the text ends"},
             {"2147483648", "a.in:1: 2147483648 in `n` does not fit the type int"},
             {"1.5", "does not fit the type int"},
             {"1\n[1]", "a.in:2: expected an array (long[]) for `m`, but found `1]`"},
             {"1\n[[1\n2]]", "a.in:3: expected `,` or `]` in `m`"},
             {"1 [[1,000]]", "without commas"},
             {"1 [] [abc]", "expected a text in quotes for `s`"},
             {"1 []\n['a]\ntrue", "a.in:2: a text in `s` lacks its closing quote"},
             {R"(1 [] ["\q"])", "expected an escape"},
             {R"(1 [] ["\ud83d"])", "half of a surrogate pair"},
             {"1 []\n['\xB0\xA1']", "a.in:2: this is not UTF-8"},
             {"1 [] [] 1", "expected true or false for `b`"},
             {"1 [] [] true\n5", "a.in:2: expected nothing after the arguments"},
             {"mm = []", "did you mean `m`?"},
             {"1, n = 2", "`n` is given twice"},
             {"1 " + std::string(100'000, '['), "expected a number for `m`"},
         }) {
        EXPECT_THAT([&] { arguments_in(mistake.first); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(mistake.second)));
    }
}

TEST(AnswerRules, OrderAndToleranceDecideWhatIsTheSame) {
    using enum AnswerRule::Order;
    struct Row {
        const char* expected;
        const char* actual;
        AnswerRule::Order order;
        bool same;
    };
    for (const auto& [expected, actual, order, same] : std::vector<Row>{
             {"[1, 2]", "[2, 1]", exact, false},
             {"[1, 2]", "[2, 1]", unordered, true},
             {"[1, 1, 2]", "[1, 2, 2]", unordered, false},
             {"1000000000", "1000000001", unordered, false},
             {R"([["a"], []])", R"([[], ["a"]])", unordered, true},
             {"[[1, 2], [3]]", "[[3], [2, 1]]", unordered, false},
             {"[[1, 2], [3]]", "[[3], [2, 1]]", unordered_deep, true},
             {"[[1, 2], [3]]", "[[1], [2, 3]]", unordered_deep, false},
             {"0.0", "0.0000009", exact, true},
             {"0.0", "0.000002", exact, false},
             {"[1e9]", "[1000000900.0]", exact, true},
             {"[1.0]", "[]", exact, false},
             {"[[1.0, 5.0], [1.0000001, 2.0]]", "[[1.0, 2.0], [1.0000001, 5.0]]", unordered, true},
             {"[[1.0, 5.0], [1.0000001, 2.0]]", "[[1.0, 5.0], [1.0000001, 5.0]]", unordered, false},
         }) {
        EXPECT_EQ(same_answer(read_json(expected).value_or(Value()),
                              read_json(actual).value_or(Value()), {order}),
                  same)
            << expected << ' ' << actual;
    }
    EXPECT_FALSE(same_answer(1.0, std::nan(""), {}));
    EXPECT_FALSE(same_answer(HUGE_VAL, 1.0, {}));
}

}  // namespace
}  // namespace ricochet
