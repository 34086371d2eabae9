#include "problem/recognition/recognition.h"

#include <algorithm>
#include <optional>
#include <tuple>

#include "base/errors.h"
#include "base/messages/skips.h"
#include "base/text.h"
#include "problem/definition/problem_file.h"
#include "problem/recognition/path_clues.h"
#include "problem/recognition/source_clues.h"
#include "problem/recognition/surroundings.h"
#include "problem/recognition/words.h"

namespace ricochet {
namespace {

Recognition skipped_for(const Message& reason, std::string problem = {}) {
    return {Recognition::Kind::skipped, std::move(problem), reason};
}

const TitleIndex& catalog_titles() {
    static const TitleIndex titles = index_titles(programmers_entries());
    return titles;
}

/// Why a file that was found in a problem's folder is not a solution of it, if it is not. Whatever
/// is in `submissions` is one, even if it cannot compile.
Message misfit_in_folder(const fs::path& file, std::string_view source,
                         const ProblemFolder& folder) {
    if (*file.lexically_relative(folder.path).begin() == "submissions") return {};
    try {
        const Signature signature = read_problem_heading(folder.problem_file, {}).signature;
        const SourceClues code(source, lower_extension(file), signature.name);
        if (signature.is_program() || code.fits(signature) || code.attempts(signature, true))
            return {};
        return code.has_function() ? msg::skip_signature() : msg::skip_no_solution();
    } catch (const InputError&) {
        return {};  // The caller reads the folder, and reports the mistake.
    }
}

/// Other tools keep a problem.toml too.
bool is_foreign(const ProblemFolder& folder) {
    return !folder.problem_file.empty() && !contains(folder.problem_file, "signature") &&
           !(contains(folder.problem_file, "input") &&
             contains(folder.problem_file, "constraints"));
}

/// The comment that opens a source, where people put the problem's title.
std::string_view opening_comment(std::string_view source) {
    std::string_view rest = trimmed(without_byte_order_mark(source));
    const std::string_view line = take_until(rest, '\n');
    const bool is_comment = line.starts_with('#') || line.starts_with('/');
    return is_comment ? line.substr(0, 200) : std::string_view();
}

bool links_other_site(std::string_view text) {
    return contains(text, "acmicpc.net/problem/") || contains(text, "leetcode.com/problems/") ||
           contains(text, "swexpertacademy.com/main/code/");
}

/// Weighs all that is known about one file against the problems of the catalog.
class FileClues {
public:
    FileClues(const fs::path& file, std::string_view source, const fs::path& root)
        : code_(source, lower_extension(file)),
          head_(first_lines(source)),
          folder_(file.parent_path()),
          stem_(file.stem()),
          path_(read_path(file, root, catalog_titles())) {
        confirmed_ = nearest_confirmed();
    }

    Recognition conclusion() const {
        Recognition told = from_any_clue();
        told.has_title = path_.file_has_title;
        return told;
    }

private:
    /// Nothing where one name tells two problems, and neither a number nor the code tells which.
    std::optional<PlacedClue> nearest_confirmed() const {
        std::vector<PlacedClue> clues = path_.clues;
        std::erase_if(clues,
                      [&](const Clue& clue) { return !names_confirm(*clue.entry, clue.strength); });
        const auto rank = [&](const PlacedClue& clue) {
            const bool is_numbered = std::ranges::any_of(path_.clues, [&](const Clue& other) {
                return other.entry == clue.entry && other.has_number;
            });
            return std::tuple(clue.distance, !is_numbered, -static_cast<int>(clue.strength));
        };
        std::ranges::stable_sort(clues, {}, rank);
        const auto is_tied = [&](const PlacedClue& clue) {
            return clue.entry != clues.front().entry && rank(clue) == rank(clues.front());
        };
        if (clues.empty() || std::ranges::any_of(clues, is_tied)) return std::nullopt;
        return clues.front();
    }

    Recognition from_any_clue() const {
        if (const auto links = linked_numbers(head_); !links.empty()) return from_links(links);
        // A README with several links is an index.
        const std::string readme = readme_in(folder_);
        const auto links = linked_numbers(readme);
        if (links.size() == 1 && !links_other_site(readme) && may_describe_file(links[0]))
            return from_links(links);
        return from_path();
    }

    bool names_confirm(const CatalogEntry& entry, Strength strength = Strength::likely) const {
        return code_.confirms(entry.signature, strength);
    }

    bool looks_like_default_problem() const {
        return names_confirm(*catalog_entry(default_problem));
    }

    /// Whether a name no further up than `distance` is, or may be, that of `entry`.
    bool path_names(const CatalogEntry* entry, int distance, Strength least) const {
        return std::ranges::any_of(path_.clues, [&](const PlacedClue& clue) {
            return clue.entry == entry && clue.distance <= distance && clue.strength >= least;
        });
    }

    /// A README's one link may be about another file of its folder.
    bool may_describe_file(const std::string& number) const {
        const CatalogEntry* entry = catalog_entry(number);
        if (number == path_.outside_number || path_names(entry, 0, Strength::likely)) return true;
        // BaekjoonHub names both after the title of that day, and the site renames problems.
        if (title_key(folder_.filename().native()) == number + title_key(stem_)) return true;
        if (path_.file_has_title || links_other_site(head_)) return false;
        if (path_names(entry, 1, Strength::likely)) return true;
        if (entry != nullptr && names_confirm(*entry, Strength::faint)) return true;
        // Many problems have a parameter such as `n`, so nothing else may hint at another one.
        const NameClues comment = read_name(opening_comment(head_), catalog_titles());
        if (comment.may_be_title())
            return std::ranges::count(comment.clues, entry, &Clue::entry) > 0;
        return !code_.reads_standard_input() && !holds_many_problems(folder_, catalog_titles());
    }

    /// The file is said to solve `entry`. Its code may still deny that. Only a number or a link
    /// makes the problem certain, as courses and the site itself use a title more than once.
    Recognition checked(const CatalogEntry& entry, bool is_certain = true) const {
        const bool fits = code_.fits(entry.signature);
        const auto is_rival = [&](const CatalogEntry& other) {
            return names_confirm(other, Strength::faint);
        };
        const bool has_rival =
            !names_confirm(entry) && std::ranges::any_of(programmers_entries(), is_rival);
        if (!fits && (has_rival || !code_.attempts(entry.signature, is_certain))) {
            return skipped_for(
                code_.has_function() ? msg::skip_signature() : msg::skip_no_solution(), entry.id);
        }
        if (has_rival && entry.id != default_problem)
            return skipped_for(msg::skip_unclear(), entry.id);
        return {Recognition::Kind::catalog, entry.id};
    }

    /// Whether the path names another problem than a link does.
    bool path_contradicts(const CatalogEntry& linked) const {
        if (confirmed_ && confirmed_->distance <= 1 && !confirmed_->is_outside)
            return confirmed_->strength == Strength::sure || !names_confirm(linked);
        return !path_names(&linked, 1, Strength::faint) &&
               (path_.file_has_title || !path_.outside_number.empty());
    }

    Recognition from_links(const std::vector<std::string>& numbers) const {
        const bool path_agrees =
            confirmed_ && std::ranges::count(numbers, confirmed_->entry->id) > 0;
        if (path_agrees) return checked(*confirmed_->entry);
        if (numbers.size() > 1)
            return looks_like_default_problem() ? untold() : skipped_for(msg::skip_unclear());
        const CatalogEntry* entry = catalog_entry(numbers[0]);
        if (entry == nullptr) return skipped_for(msg::skip_outside_catalog(), numbers[0]);
        if (path_.site == NamedSite::other && !names_confirm(*entry))
            return skipped_for(msg::skip_other_site());
        // A header is often copied from the last solution, link and all.
        if (path_contradicts(*entry) && !names_confirm(*entry, Strength::faint))
            return skipped_for(msg::skip_unclear(), entry->id);
        return checked(*entry);
    }

    Recognition from_path() const {
        const auto sure = std::ranges::find(path_.clues, Strength::sure, &Clue::strength);
        const PlacedClue* clue = sure == path_.clues.end() ? nullptr : &*sure;
        // "1844/mine.py" may be any folder of that name, when the user has not asked for it.
        if (clue != nullptr && clue->is_outside && looks_like_default_problem()) clue = nullptr;
        if (confirmed_ && (clue == nullptr || confirmed_->distance <= clue->distance))
            clue = &*confirmed_;
        if (clue != nullptr && clue->entry->id == default_problem) return checked(*clue->entry);
        if (path_.site == NamedSite::other || links_other_site(head_)) {
            return looks_like_default_problem() && !code_.reads_standard_input()
                       ? untold()
                       : skipped_for(msg::skip_other_site());
        }
        if (clue == nullptr) return without_clue();
        const bool is_this_site =
            path_.site == NamedSite::programmers || (clue->has_number && clue->has_title);
        if ((code_.reads_standard_input() || code_.answers_yes_or_no()) && !is_this_site)
            return skipped_for(msg::skip_other_site());
        const bool is_certain = clue->has_number || path_.site == NamedSite::programmers;
        Recognition told = checked(*clue->entry, is_certain);
        const bool is_plain =
            !is_certain && clue->is_plain && !names_confirm(*clue->entry, Strength::faint);
        // A title that is shared, or only like this one, may be of a problem with such parameters.
        const bool is_shared = std::ranges::any_of(path_.clues, [&](const PlacedClue& other) {
            return other.entry != clue->entry && other.distance == clue->distance &&
                   other.has_title;
        });
        told.is_tentative = is_plain || (!clue->has_number && (!clue->has_title || is_shared));
        return told;
    }

    Recognition without_clue() const {
        if (!path_.outside_number.empty()) {
            const bool is_other_site =
                path_.site != NamedSite::programmers && code_.reads_standard_input();
            return is_other_site ? skipped_for(msg::skip_other_site())
                                 : skipped_for(msg::skip_outside_catalog(), path_.outside_number);
        }
        const bool hints_at_another = std::ranges::any_of(path_.clues, [](const PlacedClue& clue) {
            return clue.distance == 0 && (clue.has_title || clue.has_number) &&
                   clue.entry->id != default_problem;
        });
        if (!hints_at_another || looks_like_default_problem()) return untold();
        return skipped_for(code_.reads_standard_input() ? msg::skip_other_site()
                                                        : msg::skip_unclear());
    }

    Recognition untold() const {
        if (code_.reads_standard_input()) return {.reason = msg::skip_other_site()};
        return {.reason =
                    code_.has_function() ? msg::skip_unrecognised() : msg::skip_no_solution()};
    }

    SourceClues code_;
    std::string_view head_;
    fs::path folder_;
    std::string stem_;
    PathClues path_;
    /// The nearest clue of the path that the parameters' names confirm.
    std::optional<PlacedClue> confirmed_;
};

}  // namespace

Recognition recognise(const fs::path& file, std::string_view source, const fs::path& root) {
    const fs::path absolute = normal_path(file);
    const std::optional<ProblemFolder> folder = problem_folder_above(absolute);
    if (!folder || is_foreign(*folder)) {
        Recognition told = FileClues(absolute, source, normal_path(root)).conclusion();
        if (!folder || told.kind != Recognition::Kind::untold) return told;
    }
    const Message misfit = root.empty() ? Message() : misfit_in_folder(absolute, source, *folder);
    if (!misfit.empty()) return skipped_for(misfit);
    return {Recognition::Kind::folder, file.is_absolute()
                                           ? folder->path
                                           : folder->path.lexically_proximate(fs::current_path())};
}

}  // namespace ricochet
