#include "value/packing.h"

#include <gtest/gtest.h>

#include <limits>

namespace ricochet {
namespace {

TEST(Packing, EveryKindOfValueComesBackAsItWas) {
    using Limits = std::numeric_limits<std::int64_t>;
    const Value extremes = Value::Integers{0, -1, 63, -64, 64, 128, Limits::min(), Limits::max()};
    const Value::Items values{Value(),
                              true,
                              false,
                              -5,
                              Limits::min(),
                              0.1,
                              -1e300,
                              "",
                              std::string("a\0가", 5),
                              extremes,
                              Value::Integers{},
                              Value::Items{extremes, Value::Integers{}},
                              std::vector<std::string>(300, "word")};
    std::string bytes;
    for (const Value& value : values) pack(value, bytes);
    std::string_view rest = bytes;
    for (const Value& value : values) EXPECT_EQ(unpack(rest), value);
    EXPECT_TRUE(rest.empty());
}

TEST(Packing, ARowOfTwoNumbersTakesEightBytes) {
    std::string bytes;
    pack(Value::Integers{1'000'000, -1'000'000}, bytes);
    EXPECT_EQ(bytes.size(), 8U);
}

}  // namespace
}  // namespace ricochet
