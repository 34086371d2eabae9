// Groups the songs by genre, sorts the genres by their total plays, and takes the two most played
// songs of each. O(n log n).

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace {

struct Genre {
    int total_plays = 0;
    std::vector<int> songs;
};

}  // namespace

std::vector<int> solution(const std::vector<std::string>& genres, const std::vector<int>& plays) {
    std::map<std::string, Genre> by_name;
    for (int song = 0; song < std::ssize(genres); ++song) {
        Genre& genre = by_name[genres[song]];
        genre.total_plays += plays[song];
        genre.songs.push_back(song);
    }

    std::vector<Genre> ranking;
    ranking.reserve(by_name.size());
    for (auto& [name, genre] : by_name) ranking.push_back(std::move(genre));
    std::ranges::sort(ranking, std::greater{}, &Genre::total_plays);

    const auto rank = [&](int song) { return std::pair{-plays[song], song}; };
    std::vector<int> album;
    for (Genre& genre : ranking) {
        std::ranges::sort(genre.songs, {}, rank);
        album.push_back(genre.songs[0]);
        if (genre.songs.size() > 1) album.push_back(genre.songs[1]);
    }
    return album;
}
