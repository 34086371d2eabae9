#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "report/report.h"
#include "report/wording/terminal.h"

namespace ricochet {

/// A table before any format has laid it out. Every string is printable.
struct Table {
    enum class Kind : std::uint8_t {
        words,
        number,
        name,    ///< users' text, shown whole
        remark,  ///< users' text, which may be cut short
    };
    struct Column {
        std::string title;
        Kind kind = Kind::words;
    };
    struct Cell {
        std::string text;
        Tone tone = Tone::plain;
        std::optional<double> value;            ///< to sort by
        std::optional<Ratio> ratio;             ///< to chart
        std::optional<std::size_t> submission;  ///< the index of the one named, to link to
    };
    std::string caption;
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
    bool divisible = false;  ///< its columns may be shown a few at a time, beside the first
};

/// Whichever apply: the verdicts, the workloads and ranking of `compare`, the benchmarks of `gate`.
std::vector<Table> tables(const Report& report, Style style);

}  // namespace ricochet
