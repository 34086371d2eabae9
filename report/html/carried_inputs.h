#pragma once

#include <map>
#include <string>

#include "report/formats.h"

namespace ricochet {

/// The inputs that replay commands name by a file. The page holds them, as whoever it is sent to
/// has no such file.
class CarriedInputs {
public:
    /// Returns whether there is room for it. The case must outlive this object.
    bool add(const std::string& file_name, const FailedCase& test_case);
    /// An element for each, which no browser shows or runs.
    void write(const Sink& sink) const;

private:
    std::map<std::string, const FailedCase*> cases_;
    std::size_t bytes_ = 0;
};

}  // namespace ricochet
