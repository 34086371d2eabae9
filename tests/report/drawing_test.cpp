#include "report/drawing/drawing.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <pugixml.hpp>

#include "report/wording/progress.h"
#include "report/wording/quantities.h"
#include "report/wording/terminal.h"
#include "tests/report/sample_reports.h"

namespace ricochet {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Printable, SpellsOutWhatATerminalWouldActOn) {
    EXPECT_EQ(printable(std::string("a\0b", 3)), "a\\x00b");
    EXPECT_EQ(printable("\x1b[2J\r\n\t\x7f"), "\\x1b[2J\\r\\n\\t\\x7f");
    EXPECT_EQ(printable("\u009b\u2028\u200f"), "\\u009b\\u2028\\u200f");
    EXPECT_EQ(printable("\xb0\xa1 \xed\xa0\x80 \xe2\x80"), "\\xb0\\xa1 \\xed\\xa0\\x80 \\xe2\\x80");
}

TEST(Printable, LeavesAQuotedCommandFitToPaste) {
    const std::string command = "ricochet judge '[level 2]\u2005리코쳇 it'\\''s.py'";
    EXPECT_EQ(printable(command), command);
}

TEST(Printable, KeepsTheLinesAndTabsOfAListing) {
    EXPECT_EQ(printable_lines("a\r\n\n\tb\rc", "  "), "  a\n\n  \tb\\rc\n");
}

TEST(DisplayWidth, CountsHangulTwiceHoweverItIsComposed) {
    EXPECT_EQ(display_width("\ud55c.py"), 5);
    EXPECT_EQ(display_width("\u1112\u1161\u11ab.py"), 5);
    EXPECT_EQ(display_width("e\u0301"), 1);
}

TEST(Clip, NeverSplitsACharacter) {
    EXPECT_EQ(clip("가나다", 6), "가나다");
    EXPECT_EQ(clip("가나다", 4), "가…");
}

TEST(Quantities, RoundIntoTheNextUnit) {
    EXPECT_EQ(format_seconds(0.99999), "1.00 s");
    EXPECT_EQ(format_seconds(0.0099999), "10.0 ms");
    EXPECT_EQ(format_seconds(4.2e-7), "420 ns");
}

TEST(Quantities, AWideIntervalIsNeverShortened) {
    EXPECT_EQ(format_ratio_briefly({1, 0.95, 1.1}), "1.00× ±10%");
    EXPECT_EQ(format_ratio_briefly({1, 0.4, 2.5}), "1.00× (0.400–2.50)");
}

TEST(Quantities, AnIntervalThatSaysNothingIsCalledNoise) {
    EXPECT_EQ(format_ratio({1, 1e-6, 1e6}), "1.00× (too noisy)");
}

TEST(Progress, ABarFillsAndTheTimeLeftFollowsThePaceSoFar) {
    EXPECT_EQ(progress_bar(0, time_left(0, Seconds(5))), "[--------------------]");
    EXPECT_EQ(progress_bar(0.25, time_left(0.25, Seconds(21))), "[#####---------------] 1:03 left");
    EXPECT_EQ(progress_bar(1.5, time_left(1.5, Seconds(3))), "[####################] 0:00 left");
}

TEST(DrawText, NumbersTheStopsAndPutsTheMovesBeside) {
    EXPECT_EQ(draw_text(samples::small_drawing()),
              "    . . .\n"
              "    . R 1      right, down\n"
              "    . . G\n");
}

TEST(DrawText, ShowsOnlyTheGridWithoutAPath) {
    EXPECT_EQ(draw_text({{"RDG", "DDD"}}), "    R D G\n    D D D\n");
}

TEST(DrawText, MarksTheStopsOfABoardWithoutARoute) {
    const Drawing drawing{{"R..D", "DDDG"}, {}, {{0, 0}, {0, 2}}};
    EXPECT_EQ(draw_text(drawing),
              "    R . o D\n    D D D G\n\n    o marks where the robot can stop\n");
    EXPECT_THAT(draw_svg(drawing), HasSubstr(R"(<circle cx="2" cy="0")"));
}

TEST(DrawText, WidensCellsForNumbersOfTwoDigits) {
    Drawing drawing{{"R..........G"}};
    for (std::int16_t column = 0; column < 12; ++column) drawing.path.push_back({0, column});
    EXPECT_THAT(draw_text(drawing), StartsWith("     R  1  2  3  4  5  6  7  8  9 10  G\n"));
}

TEST(DrawText, GivesEveryMoveOfALongRoute) {
    const auto text = draw_text(samples::long_drawing());
    EXPECT_THAT(text, StartsWith("    R12345678901"));
    EXPECT_THAT(text, HasSubstr("6,000 moves"));
    EXPECT_EQ(std::ranges::count(text.substr(text.find(':')), ','), 5999);
}

TEST(DrawText, CutsARouteShortWhenAsked) {
    const auto text = draw_text(samples::long_drawing(), 2);
    EXPECT_THAT(text, StartsWith("    R12...."));
    EXPECT_THAT(text, HasSubstr("right, right, and 5,998 more\n"));
}

TEST(DrawSvg, DrawsTheObstaclesAndTheRouteWithItsStops) {
    auto drawing = samples::small_drawing();
    drawing.grid[0][2] = 'D';
    pugi::xml_document svg;
    ASSERT_TRUE(svg.load_string(draw_svg(drawing).c_str()));
    EXPECT_STREQ(svg.child("svg").attribute("xmlns").value(), "http://www.w3.org/2000/svg");
    EXPECT_STREQ(svg.child("svg").child_value("title"), "3x3 board, 2 moves");
    EXPECT_TRUE(svg.select_node("//path[@d='M2 0h1v1h-1z']"));
    EXPECT_TRUE(svg.select_node("//polyline[normalize-space(@points)='1,1 2,1 2,2']"));
    EXPECT_TRUE(svg.select_node("//g[starts-with(@transform, 'translate(2 1)')][text='1']"));
}

TEST(DrawSvg, LeavesOutNumbersTooSmallToRead) {
    pugi::xml_document svg;
    ASSERT_TRUE(svg.load_string(draw_svg(samples::long_drawing()).c_str()));
    EXPECT_EQ(svg.select_nodes("//text").size(), 2);
}

}  // namespace
}  // namespace ricochet
