#include "report/json/report_parser.h"

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <utility>

#include "value/type.h"

namespace ricochet {
namespace {

/// Builds one value from a parser's events, and keeps integers flat from the start.
class ValueBuilder {
public:
    bool is_open() const { return !arrays_.empty(); }
    void spoil() { sound_ = false; }

    void open() {
        arrays_.emplace_back();
        if (arrays_.size() > Type::max_depth) spoil();
    }

    void add(Value item) {
        if (!sound_) return;
        if (arrays_.empty()) {
            whole_ = std::move(item);
            return;
        }
        auto& [integers, items] = arrays_.back();
        if (item.is(Value::Kind::integer) && items.empty()) {
            integers.push_back(item.integer());
            return;
        }
        items.insert(items.end(), integers.begin(), integers.end());
        integers.clear();
        items.push_back(std::move(item));
    }

    void close() {
        auto [integers, items] = std::move(arrays_.back());
        arrays_.pop_back();
        add(items.empty() ? Value(std::move(integers)) : Value(std::move(items)));
    }

    /// Nothing if the value was spoiled. The builder is then ready for the next.
    std::optional<Value> take() {
        if (!std::exchange(sound_, true)) return std::nullopt;
        return std::move(whole_);
    }

private:
    std::vector<std::pair<Value::Integers, Value::Items>> arrays_;
    Value whole_;
    bool sound_ = true;
};

/// The receiver of nlohmann's SAX events, whose names its public functions have.
class ReportParser {
public:
    using Tree = nlohmann::json;

    explicit ReportParser(const SubmissionHandler& handle) : handle_(&handle) {}

    Tree take_document() { return std::move(document_); }

    bool null() { return scalar(Value(), nullptr); }
    bool boolean(bool truth) { return scalar(truth, truth); }
    bool number_integer(std::int64_t number) { return scalar(number, number); }
    bool number_unsigned(std::uint64_t number) {
        if (!std::in_range<std::int64_t>(number) && in_value()) builder_.spoil();
        return scalar(static_cast<std::int64_t>(number), number);
    }
    bool number_float(double number, const std::string& /*text*/) { return scalar(number, number); }
    bool string(const std::string& text) { return scalar(text, text); }
    static bool binary(const Tree::binary_t& /*bytes*/) { return false; }

    bool start_array(std::size_t /*size*/) { return open(Tree::value_t::array); }
    bool start_object(std::size_t /*size*/) { return open(Tree::value_t::object); }
    bool end_array() { return close(); }
    bool end_object() { return close(); }
    bool key(const std::string& name) {
        if (!builder_.is_open()) levels_.back().key = name;
        return true;
    }

    template <typename Error>
    static bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                            const Error& error) {
        throw error;
    }

private:
    struct Level {
        Tree tree;
        std::string key;  ///< of the field being read; empty in an array
    };

    bool in_submissions() const {
        return levels_.size() >= 2 && levels_[0].key == "submissions" && levels_[1].tree.is_array();
    }

    /// Whether the next event is part of an argument, of `expected` or of `returned`.
    bool in_value() const {
        if (builder_.is_open()) return true;
        if (levels_.size() < 4 || !in_submissions()) return false;
        if (levels_[2].key != "failure" && levels_[2].key != "slowest") return false;
        const auto& field = levels_[3].key;
        if (levels_.size() == 4) return field == "expected" || field == "returned";
        return levels_.size() == 5 && field == "arguments";
    }

    template <typename Part, typename Leaf>
    bool scalar(const Part& part, const Leaf& leaf) {
        if (!in_value()) return place(Tree(leaf));
        builder_.add(part);
        return place_value();
    }

    bool open(Tree::value_t type) {
        if (in_value()) {
            builder_.open();
            if (type == Tree::value_t::object) builder_.spoil();
        } else {
            levels_.push_back({Tree(type)});
        }
        return true;
    }

    bool close() {
        if (builder_.is_open()) {
            builder_.close();
            return place_value();
        }
        auto tree = std::move(levels_.back().tree);
        levels_.pop_back();
        return place(std::move(tree));
    }

    /// Once a value is whole, its index stands for it in the tree.
    bool place_value() {
        if (builder_.is_open()) return true;
        auto value = builder_.take();
        if (!value) return place(false);
        values_.push_back(*std::move(value));
        return place(values_.size() - 1);
    }

    bool place(Tree tree) {
        if (levels_.empty()) {
            document_ = std::move(tree);
        } else if (levels_.size() == 2 && in_submissions()) {
            (*handle_)(tree, values_);
            values_.clear();
        } else if (auto& [parent, name] = levels_.back(); parent.is_array()) {
            parent.push_back(std::move(tree));
        } else {
            parent[name] = std::move(tree);
        }
        return true;
    }

    const SubmissionHandler* handle_;
    std::vector<Level> levels_;
    ValueBuilder builder_;
    std::vector<Value> values_;
    Tree document_;
};

}  // namespace

nlohmann::json parse_by_submission(std::string_view text, const SubmissionHandler& handle) {
    ReportParser parser(handle);
    nlohmann::json::sax_parse(text, &parser);
    return parser.take_document();
}

}  // namespace ricochet
