#pragma once

#include <cstdint>
#include <vector>

#include "generator/values/input_space.h"
#include "generator/values/sampler.h"

namespace ricochet::inputs {

/// Every valid input of the smallest sizes whose values are the few simplest ones, smallest first.
/// A size is there whole or not at all.
std::vector<Input> enumerate(const Sampler& sampler);

/// Equal for equal arguments.
std::uint64_t hash_of_all(const Arguments& arguments);

/// At most `count` small requests, in all shapes.
std::vector<DrawRequest> random_small_requests(const Sampler& sampler, std::size_t count);
/// Small requests for each bound and its neighbour.
std::vector<DrawRequest> boundary_requests(const Sampler& sampler);
/// Medium requests by rising size, then the traps, then the largest.
std::vector<DrawRequest> large_requests(const Sampler& sampler);

/// Draws requests so that each doubling of the size gets about the same time.
class RequestMix {
public:
    /// A null shape mixes all, and so does no size.
    RequestMix(const Sampler& sampler, const Shape* shape, std::optional<std::uint64_t> size);

    DrawRequest at(std::uint64_t seed, std::uint64_t index) const;

private:
    struct Band {
        DrawRequest::Scale scale;
        std::uint64_t least = 0;
        std::uint64_t most = 0;
        std::uint64_t weight_so_far = 0;
    };

    std::vector<const Shape*> shapes_;      ///< each as often as its weight
    std::vector<const Shape*> structured_;  ///< those for grids and graphs, if all shapes are mixed
    std::vector<const Shape*> traps_;  ///< each as often as its weight, if all shapes are mixed
    std::vector<Band> bands_;
};

/// As in "runs-small-s0-17", "star-1000-s7-3" and "maximum-largest-s0-0".
std::string id_of(const DrawRequest& request);
std::optional<DrawRequest> request_of(std::string_view id);

}  // namespace ricochet::inputs
