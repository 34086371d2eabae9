#include "value/signature.h"

#include <fmt/ranges.h>

namespace ricochet {

std::string to_string(const Signature& signature) {
    std::vector<std::string> parameters;
    parameters.reserve(signature.parameters.size());
    for (const auto& [type, name] : signature.parameters) {
        parameters.push_back(fmt::format("{} {}", to_string(type), name));
    }
    return fmt::format("{} {}({})", to_string(signature.result), signature.name,
                       fmt::join(parameters, ", "));
}

}  // namespace ricochet
