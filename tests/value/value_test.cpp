#include <gmock/gmock.h>

#include "value/json.h"
#include "value/type.h"

namespace ricochet {
namespace {

Value parsed(std::string_view text) {
    return read_json(text).value();
}

TEST(Values, AnArrayOfIntegersIsFlatHoweverItWasMade) {
    EXPECT_EQ(Value(Value::Items{1, 2}), Value(Value::Integers{1, 2}));
    EXPECT_EQ(Value(std::vector<std::string>{}), Value(Value::Integers{}));
    EXPECT_THAT(parsed("[1, 2]").integers(), testing::ElementsAre(1, 2));
}

TEST(Values, ALongArrayIsSharedByItsCopiesAndComparedByItsItems) {
    const std::vector<std::string> words(1000, "a");
    const std::vector<Value> copies(2, words);
    EXPECT_EQ(copies[0].items().data(), copies[1].items().data());
    EXPECT_TRUE(copies[0].is(Value::Kind::array));
    EXPECT_EQ(copies[0].item(999), Value("a"));
    EXPECT_EQ(copies[0], Value(words));
    EXPECT_EQ(hash_of(copies[0]), hash_of(Value(words)));
    EXPECT_GT(copies[0], parsed(R"(["a"])"));
    EXPECT_LT(Value(Value::Integers(1000, 1)), parsed("[2]"));
    EXPECT_EQ(Value(Value::Items(1000, 1)), Value(Value::Integers(1000, 1)));
}

TEST(Values, ArraysAreOrderedAsADictionaryIs) {
    EXPECT_LT(parsed("[]"), parsed(R"(["a"])"));
    EXPECT_LT(parsed("[[1, 9], [2]]"), parsed("[[1, 10]]"));
    EXPECT_LT(parsed(R"(["a", "z"])"), parsed(R"(["b"])"));
}

TEST(Values, JsonSurvivesTheTrip) {
    for (const char* text : {"null", "true", "-9223372036854775808", "0.1", "[[], [1, 2]]",
                             R"(["한\n\"", ""])", "[[[1.0]]]"}) {
        EXPECT_EQ(write_json(parsed(text)), text);
    }
    for (const char* text : {"", "{}", "[1,", "[[[[1]]]]", "9223372036854775808"}) {
        EXPECT_FALSE(read_json(text)) << text;
    }
}

TEST(Types, WholeNumbersConformToIntegersAndReals) {
    EXPECT_EQ(conform(parsed("[7.0, 8]"), {Scalar::int32, 1}), parsed("[7, 8]"));
    EXPECT_EQ(conform(parsed("[7, 8.5]"), {Scalar::real, 1}), parsed("[7.0, 8.5]"));
    for (const char* text : {"7.5", "1e30", "true", R"("7")", "[7]", "null"}) {
        EXPECT_FALSE(conform(parsed(text), {Scalar::int64})) << text;
    }
    EXPECT_TRUE(conform("한", {Scalar::character}));
    EXPECT_FALSE(conform("ab", {Scalar::character}));
}

TEST(Types, AnIntFitsThirtyTwoBits) {
    EXPECT_TRUE(fits(parsed("[[2147483647], [-2147483648]]"), {Scalar::int32, 2}));
    EXPECT_FALSE(fits(parsed("[[1], [2147483648]]"), {Scalar::int32, 2}));
    EXPECT_TRUE(fits(parsed("2147483648"), {Scalar::int64}));
}

}  // namespace
}  // namespace ricochet
