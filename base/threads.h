#pragma once

#include <atomic>
#include <cerrno>
#include <exception>
#include <functional>
#include <system_error>
#include <thread>
#include <vector>

#include "base/descriptor.h"

namespace ricochet {

/// Runs `work(0)` to `work(count - 1)` at once. The first exception sets `failed`, on which the
/// others should stop, and is rethrown when all have ended.
inline void run_together(int count, std::atomic<bool>& failed,
                         const std::function<void(int)>& work) {
    std::exception_ptr first_error;
    const auto guarded = [&](int index) {
        try {
            work(index);
        } catch (...) {
            if (!failed.exchange(true)) first_error = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> threads;
        try {
            for (int index = 1; index < count; ++index) threads.emplace_back(guarded, index);
        } catch (const std::system_error& error) {
            failed = true;
            errno = error.code().value();
            throw_errno("start a thread");
        }
        guarded(0);
    }
    if (first_error) std::rethrow_exception(first_error);
}

}  // namespace ricochet
