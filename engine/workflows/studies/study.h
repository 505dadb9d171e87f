#pragma once

#include "engine/storage/studies/studies.h"
#include "engine/workflows/studies/reconstruction.h"

// Many prints through each codec at several ratios. study_figures.h makes curves of the result.
namespace whorl {

inline constexpr std::size_t maxStudySources = 100'000;
inline constexpr std::size_t maxStudyRatios = 50;

/// The prints on file that a study takes: fingerprints with an image, and never marks.
struct GalleryChoice {
    /// Subjects' IDs; if there are none, every subject that `filter` finds, as in the gallery.
    QStringList subjects = {};
    QString filter = {};
    Position position = Position::Unknown;
};

/// Throws Error if there are none, or more than maxStudySources.
std::vector<SampleId> chosenSamples(const Case& from, const GalleryChoice& choice, const Job& job);

struct StudyRequest {
    /// Images, ANSI/NIST files, or folders of them.
    QStringList files = {};
    /// How to read the files.
    PrintSource defaults = {};
    /// The study is saved in this case, if it is given and not read-only.
    QString casePath = {};
    /// The case's own prints, in place of files.
    std::optional<GalleryChoice> gallery = {};
    CodecChoice choice = {};
    std::vector<double> ratios = {10, 15, 20, 25, 30, 35, 40};
};

struct StudiedImage {
    OriginalFacts original;
    /// By ratio, then by codec.
    std::vector<CodecFigures> results = {};
};

struct Study {
    /// 0 if it was not saved.
    StudyId id = 0;
    QDateTime time = {};
    QString softwareVersion = {};
    QStringList codecs = {};
    /// Rising.
    std::vector<double> ratios = {};
    /// Those of the sparse codecs, by name and id.
    QStringList dictionaries = {};
    /// How many sources could not be used, and how many images were studied.
    int unusable = 0;
    int imageCount = 0;
    /// Without those that have since been removed from the case.
    std::vector<StudiedImage> images = {};
};

struct StudyOutcome {
    Study study;
    /// Each names a file that was left out.
    QStringList problems = {};
    QStringList warnings = {};
};

/// Goes on past bad files. Throws Error if there is no print to study.
StudyOutcome runStudy(const StudyRequest& request, const Job& job);

/// Ratios as people type them: "10, 15, 20", "10 15", "12.5:1; 40:1". Rising, and each once. Throws Error.
std::vector<double> parseRatios(const QString& text);

} // namespace whorl
