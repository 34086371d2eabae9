#pragma once

#include "base/clock.h"
#include "problem/case.h"
#include "problem/search/input_editor.h"

namespace ricochet {

/// The seeded stream that `stress` runs. An empty family or size mixes them.
struct Stream {
    std::string family;
    std::string size;
    std::uint64_t seed = 0;
};

/// All cases of one small size.
struct Enumeration {
    std::uint64_t weight = 0;
    Cases cases;
};

/// Large cases of one kind, for timing. There are at least two.
struct Workload {
    std::string name;
    std::vector<Case> cases;
};

struct InputFamily {
    std::string_view name;
    std::string_view description;
    std::string_view defeats;  ///< the faults that it is made to find
};

/// Which inputs there are, and what is near or smaller than one. The cases may lack their answers.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// The fixed cases: the small ones, with the most telling first, and then the large ones.
    virtual Cases suite() const = 0;
    /// Throws InputError for a family or a size that there is not.
    virtual Cases stream(const Stream& /*stream*/) const { return suite(); }
    /// Throws InputError for an id that another version has made.
    virtual std::optional<Case> find(std::string_view /*id*/) const { return std::nullopt; }
    /// Whether every later release will find the same case by this id.
    virtual bool is_lasting(std::string_view /*id*/) const { return true; }

    /// Each is strictly simpler than the case; the boldest come first.
    virtual Cases smaller(const Case& /*test_case*/) const { return {}; }
    /// Lightest first.
    virtual std::vector<Enumeration> enumerations() const { return {}; }
    /// What a search works with, if inputs can be edited. It lives as long as this object.
    virtual const InputEditor* editor() const { return nullptr; }
    virtual std::vector<Workload> workloads() const { return {}; }

    /// Those that are made for this one problem.
    virtual std::vector<InputFamily> own_families() const { return {}; }
    /// Conditions that nobody gave, but without which no input could be made.
    virtual std::vector<std::string> assumed_bounds() const { return {}; }
    /// Who made a case, where that may be someone else than the problem's author. Else empty.
    virtual Message origin_of(const Case& /*test_case*/) const { return {}; }
    /// Gives back the memory that it keeps, as no more files are coming.
    virtual void release() const {}
};

}  // namespace ricochet
