#include "board/read.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>

#include "board/write.h"

namespace ricochet {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const Board small({3, 4}, "...RD.G..D..");
const std::string small_rows = "...R\nD.G.\n.D..\n";
const std::string sample_rows = "...D..R\n.D.G...\n....D.D\nD....D.\n..D....\n";

/// The board as `gen` writes it, or the error.
std::string result_of(std::string_view text) {
    try {
        return write_board(read_board(text, "b"));
    } catch (const InvalidBoard& error) {
        return error.what();
    }
}

std::string above(const std::string& line, const std::string& rest) {
    return line + "\n" + rest;
}

void expect_small(std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts)
        EXPECT_EQ(result_of(text), write_board(small)) << text;
}

TEST(ReadBoard, ReadsBareRowsHoweverTheyAreSaved) {
    expect_small({
        "...R\nD.G.\n.D..",
        "...r\nd.g.\n.d..\n",
        "\uFEFF...R\r\nD.G.\r\n.D..\r\n",
        "...R\rD.G.\r.D..\r",
        "\n\n  ...R  \n\n\tD.G.\t\n \n.D..\n\n",
        "…R\nD.G.\n.D..\n",
        "\u00A0...R\u200B\nD.G.\u3000\n.D..\u2005\n",
        "```text\n...R\nD.G.\n.D..\n```\n",
        "~~~\n...R\nD.G.\n.D..\n~~~\n",
    });
}

TEST(ReadBoard, ReadsSeparatedCells) {
    expect_small({
        ". . . R\nD . G .\n. D . .\n",
        ".\t.\t.\tR\nD\t.\tG\t.\n.\tD\t.\t.\n",
        ".,.,.,R\nD,.,G,.\n.,D,.,.\n,,,\n",
        "3;4;;\n.;.;.;R\nD;.;G;.\n.;D;.;.\n",
        "...R,\nD.G.,\n.D..\n",
        "\".\",\".\",\".\",\"R\"\n\"D\",\".\",\"G\",\".\"\n\".\",\"D\",\".\",\".\"\n",
    });
}

TEST(ReadBoard, ReadsASizeLine) {
    for (const std::string size : {"3 4", " 3\t4 ", "3x4", "3 × 4", "3,4", "Board 1\n3 4"}) {
        expect_small({above(size, small_rows), size + "\n['...R', 'D.G.', '.D..']"});
    }
}

TEST(ReadBoard, ReadsTheListsOfEveryLanguage) {
    expect_small({
        R"(["...R", "D.G.", ".D.."])",
        R"(['...R','D.G.','.D..'])",
        R"({"...R", "D.G.", ".D.."})",
        R"(new String[]{"...R", "D.G.", ".D.."})",
        R"(String[] board = {"...R", "D.G.", ".D.."};)",
        R"(vector<string> grid = {"...R", "D.G.", ".D.."};)",
        R"(const char* g[3] = {"...R", /* it's here */ "D.G.", ".D.."};)",
        R"(val board: Array<String> = arrayOf("...R", "D.G.", ".D.."))",
        R"(print(solution(["...R", "D.G.", ".D.."]))  # 2)",
        R"({"board": ["...R", "D.G.", ".D.."], "result": 2})",
        R"("...R", "D.G.", ".D..")",
        "board = [\n    '...R',  # the robot's row\n    'D.G.',\n    '.D..',\n]\n",
        "board\tresult\n[\"...R\", \"D.G.\", \".D..\"]\t2\n",
        "The robot's \"first\" board\n```js\nconst d = [\"...R\", \"D.G.\", \".D..\"];\n```",
        "[“…R”, “D.G.”, ”.D..”]",
        "[‘…R’, ‘D.G.’, ‘.D..’]",
        "\"Board 1\"\n\"...R\"\n\"D.G.\"\n\".D..\"\n",
    });
}

TEST(ReadBoard, SkipsTitles) {
    for (const std::string title :
         {"Board 1", "board", "Example", "예제 1", "입출력 예 #1", "# grid", "Grid", "GRID:", "#1",
          "Test", "// R is the robot, G the goal.", "[Programmers] Ricochet Robot (level 2)",
          "board.txt", "The robot's board", "\xBF\xB9\xC1\xA6 1", "Boards\n=========="}) {
        expect_small({above(title, small_rows)});
        EXPECT_EQ(result_of(above(title, sample_rows)), "5 7\n" + sample_rows) << title;
    }
}

TEST(ReadBoard, SkipsARemarkUnderTheBoard) {
    expect_small({small_rows + "\nThe answer is 2.\n", small_rows + "2\n"});
}

TEST(ReadBoard, NeverTakesADamagedRowForATitle) {
    for (const std::string row : {"..x....",
                                  "OOODOOO",
                                  "0000000",
                                  "0 0 1 0 0 0 0",
                                  "#..#..#",
                                  "# . . . . . .",
                                  "XXOOXXO",
                                  "......",
                                  "..",
                                  "D",
                                  "..x",
                                  "..x.y.z",
                                  "□□■□□□□",
                                  "-------",
                                  "1234567",
                                  "DDDeDDD",
                                  "..,....",
                                  "R..x..G",
                                  "....... <- the top row of the board",
                                  "first row: .......",
                                  "DDDDDDD is nothing but a wall",
                                  "Dr. G"}) {
        EXPECT_THAT(result_of(above(row, sample_rows)), StartsWith("b:1: ")) << row;
        EXPECT_THAT(result_of(sample_rows + row), StartsWith("b:6: ")) << row;
    }
}

TEST(ReadBoard, NoSingleTypoInAnOuterRowDropsIt) {
    for (const std::string row : {"...", "DDD", "d.d"}) {
        for (char typo = '!'; typo <= '~'; ++typo) {
            for (std::size_t edit = 0; edit < 6; ++edit) {
                const std::string typed = std::string(row).replace(edit / 2, edit % 2, 1, typo);
                for (const std::string& text :
                     {typed + "\nR..\n...\n..G", "R..\n...\n..G\n" + typed}) {
                    EXPECT_THAT(result_of(text), testing::Not(StartsWith("3 3"))) << text;
                }
            }
        }
    }
}

TEST(ReadBoard, NamesTheLineAndTheCause) {
    const std::initializer_list<std::pair<std::string, std::string>> errors{
        {" \n\n", "b:1: no board: the input is empty"},
        {"\nhello\n", "b:2: no board: expected rows"},
        {"...R\nD.G.\n.D.\n", "b:3: this row has 3 cells, but the rows above have 4"},
        {"..R\nD.G.\n.D..\n", "b:1: this row has 3 cells, but the rows below have 4"},
        {"...R\r\n\r\nD.Gx\r\n.D..", "b:3: stray character: cell 4 is `x`"},
        {"...R\nD\x1BG.\n.D..", "b:2: stray character: cell 2 is the control character 0x1B"},
        {"...R\nD·G.\n.D..", "b:2: stray character: cell 2 is a character outside ASCII"},
        {"...R\nD.,G.\n.D..", "b:2: stray character: cell 3 is `,`"},
        {"..R\n..G\n", "b:2: a board has 3 to 100 rows, but this one has 2"},
        {".R\n.G\n..\n", "b:1: a board has 3 to 100 columns, but this one has 2"},
        {"...\n..G\n...\n", "b:1: this board has no R"},
        {"...\n..R\n...\n", "b:1: this board has no G"},
        {"R..\n..G\n.R.\n", "b:3: a second R (the first is on line 1)"},
        {"R..\nG.G\n...\n", "b:2: a second G (the first is on line 2)"},
        {"4 4\n" + small_rows, "b:1: the size line says 4x4, but the board is 3x4"},
        {"4 3\n" + small_rows, "b:1: the size line says 4x3, but the board is 3x4; write the rows"},
        {above(small_rows, small_rows), "b:5: a second R (the first is on line 1); a file holds"},
        {write_board(small) + write_board(small), "b:5: a second size line; a file holds one"},
        {"['R..', '...', '..G']\n['...', '...', '...']", "b:2: this row is outside the list"},
        {"['abc',\n'R..', '...', '..G']", "b:1: stray character: cell 1 is `a`"},
        {"['R..', '...', '..G',\n'']", "b:2: this row has 0 cells"},
        {"['R..', '...', '..G',\n...]", "b:2: this list holds text outside quotes"},
        {"['R..', '...', '..G',\n'...]", "b:2: this list holds text outside quotes"},
        {"['R..',\n'...',\n'..G',\n", "b:3: the list has no closing bracket"},
        {std::string("\xFF\xFE.\0.\0R\0", 8), "b:1: the input has NUL bytes, so it is UTF-16"},
    };
    for (const auto& [text, error] : errors)
        EXPECT_THAT(result_of(text), StartsWith(error)) << text;
}

TEST(ReadBoard, AcceptsASideOf100AndNoMore) {
    const auto text_of = [](Size size) {
        std::string text;
        for (int row = 0; row < size.rows; ++row) text += std::string(size.columns, '.') + '\n';
        return text.replace(0, 2, "RG");
    };
    EXPECT_THAT(result_of(text_of({100, 100})), StartsWith("100 100\n"));
    EXPECT_THAT(result_of(text_of({102, 3})), StartsWith("b:101: a board has 3 to 100 rows"));
    EXPECT_THAT(result_of(text_of({3, 101})), StartsWith("b:1: a board has 3 to 100 columns"));
}

TEST(ReadBoard, RefusesOverAMebibyteWithoutReadingTheRest) {
    std::string text = small_rows;
    text.resize(max_board_bytes, ' ');
    std::istringstream at_limit(text);
    EXPECT_EQ(read_board(at_limit, "b"), small);

    std::istringstream over(text + std::string(1000, ' '));
    EXPECT_THAT([&] { read_board(over, "b"); },
                testing::ThrowsMessage<InvalidBoard>(HasSubstr("over 1 MiB")));
    EXPECT_EQ(over.tellg(), max_board_bytes + 1);
}

}  // namespace
}  // namespace ricochet
