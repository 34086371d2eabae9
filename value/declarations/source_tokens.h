#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ricochet {

enum class Dialect : std::uint8_t { c, cpp, java, kotlin, javascript, python };

/// `extension` is in lower case, with its dot. An unknown one is read as C++.
Dialect dialect_of(std::string_view extension);

using Tokens = std::span<const std::string_view>;

/// The words and signs of a source file. Comments and preprocessor lines are left out, and a string
/// is one token. This is enough to find declarations; it is no full lexer of any language.
std::vector<std::string_view> source_tokens(std::string_view source, Dialect dialect);

bool is_identifier(std::string_view token);

/// The place of the bracket that closes the one at `open`, or the number of tokens.
std::size_t closing_bracket(Tokens tokens, std::size_t open);

/// The parts between the commas that stand outside all brackets, `<>` included.
std::vector<Tokens> split_at_commas(Tokens tokens);

}  // namespace ricochet
