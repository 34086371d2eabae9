#pragma once

#include <functional>
#include <future>
#include <map>
#include <mutex>

namespace ricochet {

/// Values that are made once, by the first thread that asks. A failure is remembered too.
template <typename Key, typename Made>
class Once {
public:
    const Made& get(const Key& key, std::function<Made()> make) {
        std::unique_lock lock(mutex_);
        auto& slot = made_[key];
        if (!slot.valid()) slot = std::async(std::launch::deferred, std::move(make));
        const std::shared_future<Made> result = slot;
        lock.unlock();
        return result.get();
    }

private:
    std::mutex mutex_;
    std::map<Key, std::shared_future<Made>> made_;
};

}  // namespace ricochet
