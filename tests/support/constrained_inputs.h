#pragma once

#include <memory>
#include <string_view>

#include "generator/values/input_space.h"
#include "problem/folder/constraint_editor.h"
#include "value/signature.h"

namespace ricochet {

/// Constraints, and the inputs that they allow.
struct ConstrainedInputs {
    ConstrainedInputs(std::string_view signature, std::string_view text)
        : constraints(std::make_shared<const Constraints>(parse_signature(signature), text,
                                                          Origin{"test"})),
          inputs(InputSpace(constraints)) {}

    std::shared_ptr<const Constraints> constraints;
    ConstraintEditor inputs;
};

}  // namespace ricochet
