#pragma once

#include <map>
#include <string>

#include "base/files.h"
#include "base/shared_text.h"

namespace ricochet {

/// The files of its problem that a program includes or imports, by the names that it gives them.
using Companions = std::map<std::string, SharedText>;

std::string digest_of(const Companions& companions);

/// Writes them into a program's folder, and returns the folder to look for them in, which is
/// relative to that. Throws InputError for a name that would lead out.
fs::path write_companions(const Companions& companions, const fs::path& folder);
void remove_companions(const fs::path& folder);

}  // namespace ricochet
