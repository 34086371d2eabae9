#pragma once

#include <yaml-cpp/yaml.h>
#include <functional>

#include "problem/packages/package_files.h"

namespace ricochet {

/// Gives `read` the map at the top of a YAML file. A mistake in the file, or a value of another
/// type than `read` asks for, is an InputError with its place.
void read_yaml(const PackageFiles& files, const fs::path& name,
               const std::function<void(const YAML::Node&)>& read);

/// The items of a sequence, or the words of a string. Nothing for a key that is absent.
std::vector<std::string> yaml_words(const YAML::Node& node);

}  // namespace ricochet
