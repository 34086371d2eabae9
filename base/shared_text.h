#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace ricochet {

/// A text that never changes, so that its copies can share their memory.
class SharedText {
public:
    SharedText(std::string text = {})
        : text_(std::make_shared<const std::string>(std::move(text))) {}
    SharedText(const char* text) : SharedText(std::string(text)) {}

    const std::string& text() const { return *text_; }
    operator const std::string&() const { return *text_; }
    operator std::string_view() const { return *text_; }

    bool operator==(const SharedText& other) const { return text() == other.text(); }

private:
    std::shared_ptr<const std::string> text_;
};

}  // namespace ricochet
