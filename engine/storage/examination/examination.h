#pragma once

#include "engine/core/enhancement_step.h"
#include "engine/core/markup.h"
#include "engine/storage/investigations.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"

#include <QRect>

// All that examiners record in an investigation. Cases store the enums' numbers.
namespace whorl {

/// Counts through all kinds of record in a case; 0 for what has not been stored.
using RecordId = std::int64_t;

/// Who wrote a record last, and when.
struct Signature {
    QString examiner = {};
    QString account = {};
    QDateTime time = {};
};

/// Whether two operator names are one person's: letter case and spacing do not count.
bool sameExaminer(const QString& one, const QString& other);

/// What the examiner says of an investigation, an exhibit or a mark.
struct Particulars {
    /// The lab's own number or name for it.
    QString reference = {};
    /// Where it came from, or where on its exhibit a mark was found.
    QString source = {};
    QString notes = {};

    bool operator==(const Particulars&) const = default;
};

struct Exhibit {
    RecordId id = 0;
    /// The reference is unique in its investigation.
    Particulars particulars = {};
};

enum class PersonRole : std::uint8_t { Suspect, LawfulAccess };

/// Someone whom an investigation's marks are compared with. Its elimination-only subjects always are.
struct NamedPerson {
    Subject subject = {};
    PersonRole role = PersonRole::Suspect;
    /// Their fingers and palms, by position.
    std::vector<Sample> prints = {};
};

enum class ScaleSource : std::uint8_t { Import, Typed, Ruler };

struct MarkScale {
    /// 0 while the mark has no scale.
    double ppi = 0;
    ScaleSource source = ScaleSource::Import;
    /// For a ruler: the two clicks, in the original's pixels, and the length between them.
    Point from = {};
    Point to = {};
    double millimetres = 0;

    bool operator==(const MarkScale&) const = default;
};

enum class MarkValue : std::uint8_t { Undecided, OfValue, ExclusionOnly, NoValue, NotAPrint };

/// The part of an analysis that its examiner edits.
struct AnalysisContent {
    MarkScale scale = {};
    /// In the original's pixels; null for all of it.
    QRect crop = {};
    std::vector<EnhancementStep> steps = {};
    Markup markup = {};
    /// The finger, palm or joint that the examiner takes it for.
    Position position = Position::Unknown;
    MarkValue value = MarkValue::Undecided;
    QString notes = {};

    bool operator==(const AnalysisContent&) const = default;
};

/// One version of the analysis of a mark. Once it is frozen, only its steps, its late features and the
/// automatic minutiae that it dismisses can change.
struct Analysis {
    /// 0 for the blank one that a mark starts with.
    RecordId id = 0;
    SampleId mark = 0;
    int version = 1;
    /// Made by a verifier, beside the examiner's.
    bool verifying = false;
    /// Null until it is frozen.
    QDateTime frozen = {};
    Signature signature = {};
    AnalysisContent content = {};
};

enum class FeatureSource : std::uint8_t { Automatic, Examiner, Both };

/// How a mark was searched. loadSearch() has the list, whose pairs are in the frame of `analysis`.
struct MarkSearch {
    SearchId search = 0;
    FeatureSource features = FeatureSource::Automatic;
    /// Degrees either way from upright, as the steps turn the mark; 180 for any angle.
    int maxTurn = 180;
    /// As it stood at the time.
    Analysis analysis = {};
};

/// An examiner has had this print beside the mark.
struct PrintComparison {
    RecordId id = 0;
    SampleId mark = 0;
    SampleId print = 0;
    std::vector<PointPair> pairs = {};
    /// No match on this impression, which excludes nobody.
    bool passedOver = false;
    Signature signature = {};
};

enum class Decision : std::uint8_t { Identification, SupportSame, Inconclusive, SupportDifferent, Exclusion };

/// What fell short, for an inconclusive comparison.
enum class Shortfall : std::uint8_t { None, Mark, KnownPrints };

/// Whether the prints that a conclusion rests on are still that person's.
enum class Standing : std::uint8_t { Sound, PrintMoved, PrintRemoved, PersonRemoved };

enum class VerificationKind : std::uint8_t { None, Open, Blind };

/// One examiner's decision on a mark and a person. It is never changed.
struct Finding {
    RecordId id = 0;
    SampleId mark = 0;
    /// The number stays after the person has been removed; the reference and reason are then empty.
    SubjectId subject = 0;
    QString subjectReference = {};
    Decision decision = Decision::Inconclusive;
    /// The lab's words for the decision at the time.
    QString wording = {};
    Shortfall shortfall = Shortfall::None;
    QString reason = {};
    /// The impression that it rests on, with the pairs as they stood, which go when that print does. An
    /// exclusion rests on all those seen, and has none.
    SampleId print = 0;
    Position position = Position::Unknown;
    std::vector<PointPair> pairs = {};
    /// The person's impressions that this examiner had had beside the mark, and how many there were in all.
    std::vector<SampleId> seen = {};
    int impressions = 0;
    /// The search that listed the person; 0 for a named person.
    SearchId search = 0;
    /// As it stood at the time.
    Analysis analysis = {};
    /// Of a verification: made without sight of the first examination.
    bool blind = false;
    Signature signature = {};
    Standing standing = Standing::Sound;
};

struct Conclusion : Finding {
    /// The verification that has been asked for, and not made yet.
    VerificationKind awaits = VerificationKind::None;
    /// By other examiners, oldest first.
    std::vector<Finding> verifications = {};
    /// Its examiner has since concluded again on this mark and person.
    bool superseded = false;

    /// The same decision and, where that is for one source, the same finger.
    bool agreesWith(const Finding& verification) const;
};

struct Mark {
    /// As it came in. Its size is the whole photograph's, and its resolution may be 0 or outdated.
    Sample sample = {};
    RecordId exhibit = 0;
    Particulars particulars = {};
    /// Oldest first, and never empty.
    std::vector<Analysis> analyses = {};
    /// Every search that it was in, oldest first.
    std::vector<MarkSearch> searches = {};
    std::vector<PrintComparison> comparisons = {};
    /// Oldest first.
    std::vector<Conclusion> conclusions = {};
    /// Set by withheldFrom(): most of the above has been left out.
    bool withheld = false;

    /// The latest that is not a verifier's: what searches and exports use.
    const Analysis& analysis() const;
    /// Whether a conclusion that stands identifies it.
    bool identified() const;
};

struct InvestigationFile {
    Investigation investigation = {};
    Particulars particulars = {};
    std::vector<Exhibit> exhibits = {};
    std::vector<NamedPerson> people = {};
    std::vector<Mark> marks = {};
};

} // namespace whorl
