#pragma once

#include <string_view>

#include "runner/languages/language.h"
#include "runner/profile/branches.h"
#include "runner/profile/profile.h"

namespace ricochet {

/// Changes a copy of a program so that it writes what it sees to the file `samples` in its working
/// folder. Throws HarnessError if this machine's toolchain cannot do that.
using AddInstrument = void (*)(Program& program, const Language& language, Builder& builder);

struct Recorded {
    const Program& program;
    const Language& language;
    Builder& builder;
};

/// What an instrument has written to a file in a working folder.
std::string read_instrument_log(const fs::path& folder, std::string_view name = "samples");
Reach read_logged_points(std::string_view log, const Recorded& recorded);

/// The ways in which a language's programs can be watched.
struct Instruments {
    std::string_view language;
    AddInstrument add_sampler;
    void (*read_samples)(std::string_view text, Profile& profile);
    /// For a sampler that writes only when it ends itself, or under which a program is slow.
    bool samples_longer = false;
    /// It writes a line `KIND LINE VALUES` for each `TracedEvent`. May be null.
    AddInstrument add_tracer = nullptr;
    /// For a `BranchRecorder`.
    AddInstrument add_recorder = nullptr;
    std::string (*record_name)(const Program&) = [](const Program&) {
        return std::string("samples");
    };
    Reach (*read_reach)(std::string_view record, const Recorded& recorded) = read_logged_points;
};

/// Null for a language that has none.
const Instruments* instruments_of(const Language& language);

}  // namespace ricochet
