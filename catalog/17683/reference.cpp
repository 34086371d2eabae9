// Writes each note as one character, repeats each score for as long as it played, and searches
// that for the melody. O(songs * minutes * melody) at worst.

#include <cctype>
#include <cstddef>
#include <string>
#include <vector>

namespace {

// A sharp note becomes its lower-case letter.
std::string to_notes(const std::string& score) {
    std::string notes;
    for (const char symbol : score) {
        if (symbol == '#') {
            notes.back() = static_cast<char>(std::tolower(notes.back()));
        } else {
            notes += symbol;
        }
    }
    return notes;
}

int to_minutes(const std::string& time) {
    return std::stoi(time.substr(0, 2)) * 60 + std::stoi(time.substr(3, 2));
}

}  // namespace

std::string solution(const std::string& melody, const std::vector<std::string>& broadcasts) {
    constexpr std::size_t title_start = 12;  // After "HH:MM,HH:MM,".
    const std::string wanted = to_notes(melody);
    std::string title = "(None)";
    int longest = 0;
    for (const std::string& broadcast : broadcasts) {
        const int minutes = to_minutes(broadcast.substr(6, 5)) - to_minutes(broadcast.substr(0, 5));
        if (minutes <= longest) continue;
        const std::size_t title_end = broadcast.rfind(',');
        const std::string notes = to_notes(broadcast.substr(title_end + 1));
        std::string played;
        for (int minute = 0; minute < minutes; ++minute) played += notes[minute % notes.size()];
        if (played.find(wanted) == std::string::npos) continue;
        longest = minutes;
        title = broadcast.substr(title_start, title_end - title_start);
    }
    return title;
}
