#include "problem/recognition/path_clues.h"

#include <algorithm>

namespace ricochet {
namespace {

/// Enough for "problem/src/main/java/Solution.java" above a file that is named by itself.
constexpr int max_outside_distance = 4;

/// The most that a clue can prove from further up, past the name that was just read.
Strength ceiling_after(const NameClues& name, int distance) {
    if (name.has_phrase || !name.clues.empty()) return Strength::faint;
    return distance == 0 && name.foreign_number.empty() ? Strength::sure : Strength::likely;
}

struct PathReader {
    PathClues path;
    Strength ceiling = Strength::sure;
    NamedSite nearest_site = NamedSite::unknown;
    std::string near_number;
    bool file_has_digits = false;
    bool is_in_course = false;

    void add_site(const NameClues& name, int distance, bool is_outside) {
        if (nearest_site != NamedSite::unknown) return;
        // A file may be named for a site's style. With a number, it is that site's problem.
        if (distance == 0 && name.site == NamedSite::other && !name.has_digits &&
            name.clues.empty())
            return;
        nearest_site = name.site;
        if (!is_outside || name.site == NamedSite::programmers) path.site = name.site;
    }

    void add(const NameClues& name, int distance, bool is_outside) {
        add_site(name, distance, is_outside);
        is_in_course = is_in_course || name.is_course_section;
        if (is_outside && distance > 1) ceiling = Strength::faint;
        for (Clue clue : name.clues) {
            // "Mock exam/2.py" is more likely the second problem of some exam.
            const bool is_series = distance > 0 && clue.is_short && !clue.has_number &&
                                   (file_has_digits || name.has_digits);
            clue.strength =
                std::min({clue.strength, ceiling, is_series ? Strength::likely : Strength::sure});
            path.clues.push_back({clue, distance, is_outside});
        }
        if (distance <= 1 && near_number.empty()) {
            near_number = name.foreign_number;
            if (name.is_numbered_title || name.site == NamedSite::programmers)
                path.outside_number = near_number;
        }
        if (distance == 0) {
            file_has_digits = name.has_digits;
            path.file_has_title = name.may_be_title();
        }
        // A file is often named as its folder is, which is no other problem.
        const bool repeats_title = std::ranges::any_of(
            name.clues, [](const Clue& clue) { return clue.strength == Strength::sure; });
        if (distance > 0 || !repeats_title)
            ceiling = std::min(ceiling, ceiling_after(name, distance));
    }

    PathClues finish() && {
        if (path.site == NamedSite::programmers && near_number.size() >= 5)
            path.outside_number = near_number;
        if (!path.outside_number.empty()) {
            std::erase_if(path.clues,
                          [](const Clue& clue) { return clue.strength <= Strength::faint; });
        }
        // A mere likeness of titles says nothing against a number.
        const auto is_near_number = [](const PlacedClue& clue) {
            return clue.has_number && clue.distance <= 1;
        };
        if (std::ranges::any_of(path.clues, is_near_number))
            std::erase_if(path.clues,
                          [](const Clue& clue) { return !clue.has_number && !clue.has_title; });
        for (PlacedClue& clue : path.clues) {
            if (nearest_site == NamedSite::other)
                clue.strength = std::min(clue.strength, Strength::likely);
            // Courses set exercises of their own with the same titles, and a `solution` too.
            if (is_in_course && nearest_site != NamedSite::programmers && !clue.has_number)
                clue.strength = std::min(clue.strength, Strength::faint);
        }
        return std::move(path);
    }
};

}  // namespace

PathClues read_path(const fs::path& file, const fs::path& root, const TitleIndex& titles) {
    PathReader reader;
    reader.add(read_name(file.stem().native(), titles), 0, false);
    bool is_outside =
        root.empty() || root == file || *file.lexically_relative(root).begin() == "..";
    int distance = 1;
    for (fs::path folder = file.parent_path(); folder.has_filename();
         folder = folder.parent_path(), ++distance) {
        is_outside = is_outside || folder == root;
        if (is_outside && distance > max_outside_distance) break;
        reader.add(read_name(folder.filename().native(), titles), distance, is_outside);
    }
    return std::move(reader).finish();
}

}  // namespace ricochet
