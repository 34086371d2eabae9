#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

namespace ricochet {

/// Processes of one kind that wait for their next job. Safe to use from many threads.
class IdleTools {
public:
    bool is_first_use() { return !was_used_.exchange(true); }

    /// Null if none waits.
    std::shared_ptr<void> take() {
        const std::scoped_lock lock(mutex_);
        if (tools_.empty()) return nullptr;
        std::shared_ptr<void> tool = std::move(tools_.back());
        tools_.pop_back();
        return tool;
    }

    void put(std::shared_ptr<void> tool) {
        const std::scoped_lock lock(mutex_);
        tools_.push_back(std::move(tool));
    }

private:
    std::atomic<bool> was_used_ = false;
    std::mutex mutex_;
    std::vector<std::shared_ptr<void>> tools_;
};

}  // namespace ricochet
