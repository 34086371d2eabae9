#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "problem/definition/definition.h"

namespace ricochet {

/// A statement's examples, as text. The last column is the result.
struct ExampleTable {
    std::vector<std::string> names;
    std::vector<std::vector<std::string>> rows;
};

/// Finds a table with parameters along its top or its side, or lines of `Input:` and `Output:`.
/// `lines` come from `statement_lines`.
std::optional<ExampleTable> find_example_table(std::span<const std::string> lines);

/// The narrowest types that hold the table's values.
Signature guess_signature(const ExampleTable& table);

/// The rows that can be read. Columns go to parameters by name, or else by their order.
std::vector<Example> read_examples(const ExampleTable& table, const Signature& signature);

}  // namespace ricochet
