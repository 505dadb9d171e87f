#pragma once

#include "engine/core/iris_comparison.h"
#include "engine/storage/samples.h"

namespace whorl {

/// Two corresponding minutiae, in pixels at 500 ppi. For a mirrored match, `query` is in the flipped image.
struct PairedMinutiae {
    Minutia query = {};
    Minutia known = {};

    bool operator==(const PairedMinutiae&) const = default;
};

/// One print of the query against the candidate's print that is most like it.
struct PrintMatch {
    /// Index into SavedSearch::prints.
    int queryPrint = 0;
    /// 0 once that print has been removed; the pairs go with it.
    SampleId sample = 0;
    Position position = Position::Unknown;
    double score = 0;
    /// It is the query flipped left to right that matches.
    bool mirrored = false;
    /// Takes the query (flipped, if mirrored) onto the known print, in pixels at 500 ppi.
    Alignment alignment = {};
    std::vector<PairedMinutiae> pairs = {};
    /// For two irises, in place of the alignment and pairs. It too goes when either is removed.
    std::optional<IrisComparison> iris = {};
    /// In a query of several traits: the subject's rank by this one alone, or 0 if its own list ended sooner.
    int ownRank = 0;
    /// This trait is notable for another subject and not for this one, for whom another trait is.
    bool pointsElsewhere = false;
};

struct Candidate {
    /// 0, and an empty reference, once the subject has been removed.
    SubjectId subject = 0;
    QString reference = {};
    bool generated = false;
    /// The one match's score, or the combined score of several.
    double score = 0;
    /// Best first, and never empty.
    std::vector<PrintMatch> matches = {};

    /// The query's traits point to different people, which often means a mislabelled record.
    bool traitsDisagree() const { return std::ranges::any_of(matches, &PrintMatch::pointsElsewhere); }
};

/// How the traits of one query make one list.
enum class Fusion : std::uint8_t { Score, Union, IndexCodes };

/// As the command line and the case spell them, in the order of their enumerations.
inline constexpr std::array irisMethodKeys{"code", "surf", "sift", "glrlm"};
inline constexpr std::array fusionKeys{"score", "union", "index-codes"};

struct SearchOptions {
    int top = 20;
    /// The prints are crime-scene marks.
    bool mark = false;
    /// Searches each print flipped left to right as well.
    bool mirrored = false;
    /// Compares with the investigation's elimination-only subjects instead of those on file.
    bool elimination = false;
    /// "auto", "none", "reference-codes" or "lsh".
    QString index = QStringLiteral("auto");
    /// Where the search and its marks belong; empty for a stored mark's own, else the default one. A new ID
    /// starts an investigation.
    QString investigation = {};
    /// Sets aside the finger, or the joint or tip, that a file or stored print states.
    bool everyFinger = false;
    /// The most of the gallery, 0 to 1, that the index may pass on; else the index decides.
    std::optional<double> penetration = {};
    IrisMethod irisMethod = IrisMethod::Code;
    /// If not 0, an iris is compared only with this many that are nearest in colour, and with grey ones.
    int colourNeighbours = 0;
    Fusion fusion = Fusion::Score;
};

struct SearchedPrint {
    /// 0 if the search was not saved, or the print has since been removed.
    SampleId sample = 0;
    /// Its file's name, and its ID if it is a mark.
    QString fileName = {};
    QString mark = {};
    /// The fingers that it was compared with.
    Position position = Position::Unknown;
    /// It was searched by a record's minutiae, not by those that Whorl finds in an image.
    bool recorded = false;
};

/// How the fingerprints that were compared were chosen.
struct Retrieval {
    /// As SearchOptions::index; "none" also where "auto" compared everything.
    QString index = QStringLiteral("none");
    /// For reference codes, the greatest Hamming distance that was retrieved.
    std::optional<int> radius = {};
    /// From the prepared query to its list. Searches of case format 1 lack it.
    std::optional<double> seconds = {};
};

/// A search as it came out. It is never computed again.
struct SavedSearch {
    /// 0 if it was not saved.
    SearchId id = 0;
    QDateTime time = {};
    QString softwareVersion = {};
    int templateVersion = 0;
    SearchOptions options = {};
    std::vector<SearchedPrint> prints = {};
    /// The prints that could have been listed, and those that the index passed to the matcher.
    std::int64_t gallerySize = 0;
    std::int64_t compared = 0;
    /// A match with at least this score stands out from chance in a gallery of that size.
    double notableScore = 0;
    /// Best first.
    std::vector<Candidate> candidates = {};
    Retrieval retrieval = {};

    bool isNotable(const Candidate& candidate) const {
        return candidate.matches.front().score >= notableScore;
    }
};

/// Newest first, each with its best candidate alone. `before` pages through them.
std::vector<SavedSearch> listSearches(const Case& source, int limit = -1,
                                      std::optional<SearchId> before = {});
/// Throws if the case has no such search.
SavedSearch loadSearch(const Case& source, SearchId id);

/// Fills in the search's id and time, and adds the audit entry.
void saveSearch(Transaction& transaction, SavedSearch& search);

/// A hash of the search's settings, prints, ranks, scores and pairs, which its audit entry holds.
QString searchDigest(const Case& source, SearchId id);

} // namespace whorl
