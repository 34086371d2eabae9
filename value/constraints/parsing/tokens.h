#pragma once

#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/rules.hpp>
#include <tao/pegtl/utf8.hpp>

#include "value/constraints/parsing/tree_builder.h"

/// The words of the constraint language, in every spelling that people paste.
namespace ricochet::grammar {

using namespace tao::pegtl;

/// Backticks are Markdown's, and mean nothing here.
struct Blank : sor<utf8::one<U' ', U'\t', U'\r', U'`', 0xA0, 0x202F, 0x3000, 0xFEFF>,
                   utf8::range<0x2000, 0x200D>> {};
struct Blanks : star<Blank> {};
struct Bullet : sor<seq<utf8::one<U'-', U'*', U'+'>, at<Blank>>,
                    utf8::one<U'•', U'·', U'◦', U'▪', U'‣', U'●', U'○', U'∙', U'ㆍ'>> {};

/// Matches nothing, and only where a comma does not separate items.
struct OutsideBrackets {
    using rule_t = OutsideBrackets;
    using subs_t = empty_list;

    template <apply_mode, rewind_mode, template <typename...> class, template <typename...> class,
              typename Input>
    static bool match(Input& /*input*/, TreeBuilder& builder) {
        return !builder.is_in_brackets();
    }
};

struct Digits : plus<digit> {};
struct Thousands : seq<one<','>, OutsideBrackets, digit, digit, digit, not_at<digit>> {};
struct Number : seq<Digits, star<sor<Thousands, seq<one<'_'>, Digits>>>, opt<one<'.'>, Digits>,
                    opt<one<'e', 'E'>, opt<one<'+', '-'>>, Digits>> {};
struct Superscript
    : seq<opt<utf8::one<U'⁻'>>,
          plus<utf8::one<U'⁰', U'¹', U'²', U'³', U'⁴', U'⁵', U'⁶', U'⁷', U'⁸', U'⁹'>>> {};
struct Name : identifier {};

template <char32_t Open, char32_t Close>
struct Quoted : seq<utf8::one<Open>, until<utf8::one<Close>, opt<one<'\\'>>, utf8::any>> {};
struct Text
    : sor<Quoted<U'"', U'"'>, Quoted<U'\'', U'\''>, Quoted<U'“', U'”'>, Quoted<U'‘', U'’'>> {};

struct KoreanOf : opt<utf8::one<U'의'>, Blanks> {};
struct KoreanElement : seq<KoreanOf, opt<sor<utf8::string<U'모', U'든'>, utf8::one<U'각'>>, Blanks>,
                           sor<utf8::string<U'원', U'소'>, utf8::string<U'요', U'소'>>> {};
struct KoreanCount : seq<Blanks, KoreanOf, opt<utf8::one<U'개'>>, utf8::one<U'수'>> {};
struct Length
    : sor<seq<one<'.'>, sor<keyword<'l', 'e', 'n', 'g', 't', 'h'>, keyword<'s', 'i', 'z', 'e'>>,
              opt<string<'(', ')'>>>,
          seq<KoreanOf, utf8::string<U'길', U'이'>>, seq<KoreanElement, KoreanCount>> {};
struct Elements : seq<KoreanElement, opt<Blanks, KoreanOf, utf8::one<U'값'>>> {};

/// A spelling of an operator, which says what it means.
template <auto Meaning, typename... Spellings>
struct Operator : sor<Spellings...> {};

using Kind = Expression::Kind;
using MinusSign = utf8::one<U'-', U'−', U'–'>;
using Negate = Operator<Kind::negate, MinusSign>;
using Power = Operator<Kind::power, one<'^'>, two<'*'>>;
using Multiplicative =
    sor<Operator<Kind::multiply, utf8::one<U'*', U'×'>, seq<one<'x'>, Blanks, at<digit>>>,
        Operator<Kind::divide, two<'/'>, utf8::one<U'/', U'÷'>>, Operator<Kind::modulo, one<'%'>>>;
using Additive = sor<Operator<Kind::add, one<'+'>>, Operator<Kind::subtract, MinusSign>>;
using Comparator =
    sor<Operator<Comparison::at_most, string<'<', '='>, utf8::one<U'≤', U'≦', U'⩽'>>,
        Operator<Comparison::at_least, string<'>', '='>, utf8::one<U'≥', U'≧', U'⩾'>>,
        Operator<Comparison::less, utf8::one<U'<', U'＜'>>,
        Operator<Comparison::greater, utf8::one<U'>', U'＞'>>,
        Operator<Comparison::unequal, string<'!', '='>, utf8::one<U'≠'>>,
        Operator<Comparison::equal, two<'='>, utf8::one<U'=', U'＝'>>>;
using NotWord = keyword<'n', 'o', 't'>;
using InWord = keyword<'i', 'n'>;
using Relation =
    sor<Operator<Kind::in, InWord>, Operator<Kind::not_in, seq<NotWord, Blanks, InWord>>,
        Operator<Kind::matches, keyword<'m', 'a', 't', 'c', 'h', 'e', 's'>>>;
using Not = Operator<Kind::logical_not, NotWord, one<'!'>>;
using And = Operator<Kind::logical_and, keyword<'a', 'n', 'd'>, two<'&'>>;
using Or = Operator<Kind::logical_or, keyword<'o', 'r'>, two<'|'>>;
struct SubjectComma : seq<one<','>, OutsideBrackets> {};

}  // namespace ricochet::grammar
