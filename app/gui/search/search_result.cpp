#include "app/gui/search/search_result.h"

#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/examination/lineup.h"
#include "engine/workflows/irises/iris_wording.h"
#include "engine/workflows/time_text.h"

#include <QFileInfo>
#include <QLocale>

namespace whorl {

SearchResult SearchResult::ofCase(const QString& path, const SavedSearch& made, const LabPractice& practice) {
    SearchResult result;
    result.casePath = path;
    result.search = made;
    result.blind = isBlind(practice, made);
    if (result.blind)
        shuffleCandidates(result.search);
    return result;
}

std::optional<PrintOrigin> SearchResult::queryOrigin(int print, bool mirrored) const {
    std::optional<PrintOrigin> origin;
    for (const PrintOrigin& one : unsavedQuery)
        if (!origin || (print < std::ssize(search.prints) &&
                        QFileInfo(one.file.path).fileName() == search.prints[print].fileName))
            origin = one;
    if (print < std::ssize(search.prints) && search.prints[print].sample != 0)
        origin =
            PrintOrigin{.casePath = casePath, .sample = search.prints[print].sample, .search = search.id};
    if (origin)
        origin->mirrored = mirrored;
    return origin;
}

std::optional<PrintOrigin> SearchResult::knownOrigin(const PrintMatch& match) const {
    if (knownFile)
        return PrintOrigin{.file = *knownFile};
    if (match.sample == 0)
        return std::nullopt;
    return PrintOrigin{.casePath = casePath, .sample = match.sample};
}

QString SearchResult::summary() const {
    QStringList lines;
    if (knownFile) {
        lines << tr("Two files compared. Nothing is saved.");
    } else {
        const QString compared =
            tr("Compared %L1 of %2").arg(search.compared).arg(countedSamples(search, search.gallerySize));
        lines << (seconds ? tr("%1 in %2 s").arg(compared, QLocale().toString(*seconds, 'f', 2)) : compared);
        if (!seconds)
            lines << tr("Searched %1 UTC").arg(utcText(search.time));
    }
    QStringList how;
    if (search.prints.size() == 1 && search.prints.front().position != Position::Unknown &&
        search.prints.front().position != Position::Iris)
        how << tr("%1 only").arg(positionName(search.prints.front().position));
    if (search.options.mark)
        how << tr("As a mark");
    if (std::ranges::any_of(search.prints, &SearchedPrint::recorded))
        how << tr("By the file's own minutiae");
    if (search.options.mirrored)
        how << tr("Mirrored too");
    if (search.options.elimination)
        how << tr("Elimination prints only");
    if (searchesIrises(search))
        how << irisMethodName(search.options.irisMethod);
    if (searchesIrises(search) && search.options.colourNeighbours > 0)
        how << tr("Nearest %L1 in colour").arg(search.options.colourNeighbours);
    if (search.options.fusion != Fusion::Score)
        how << fusionName(search.options.fusion);
    if (!how.isEmpty())
        lines << how.join(QStringLiteral(" · "));
    if (blind)
        return (lines << tr("Shuffled, without scores.")).join(u'\n');
    if (search.prints.size() > 1)
        lines << (search.options.fusion == Fusion::Union
                      ? tr("Each has their best score of %1 traits.")
                      : tr("The list combines the scores of %1 traits; ★ goes by the best one."))
                     .arg(search.prints.size());
    if (std::ranges::any_of(search.candidates, &Candidate::traitsDisagree))
        lines << tr("⚠ The traits point to different people: a record or the query may be mislabelled.");
    if (!search.candidates.empty())
        lines << (search.isNotable(search.candidates.front()) ? tr("★ Notable: a score of %1 or more")
                                                              : tr("No score is notable (%1 or more)"))
                     .arg(scoreText(search.notableScore));
    return lines.join(u'\n');
}

QString SearchResult::queryCaption(int print) const {
    return print < std::ssize(search.prints) ? tr("Query: %1").arg(queryText(search.prints[print]))
                                             : tr("Query");
}

QString SearchResult::knownCaption(int rank, const PrintMatch& match) const {
    const QString subject = subjectText(search.candidates[rank]);
    QStringList parts{knownFile ? tr("Known: %1").arg(subject)
                      : blind   ? subject
                                : tr("Candidate %1: %2").arg(rank + 1).arg(subject)};
    if (match.position != Position::Unknown)
        parts << positionName(match.position);
    if (!blind)
        parts << tr("Score %1").arg(scoreText(match.score));
    return parts.join(QStringLiteral(" · "));
}

QString SearchResult::scoreText(double score) {
    return QLocale().toString(score, 'f', 2);
}

QString SearchResult::subjectText(const Candidate& candidate) {
    return candidate.reference.isEmpty() ? tr("(removed)") : candidate.reference;
}

QString SearchResult::queryText(const SearchedPrint& print) {
    if (print.fileName.isEmpty())
        return tr("(removed)");
    return print.mark.isEmpty() ? print.fileName : tr("%1, %2").arg(print.mark, print.fileName);
}

} // namespace whorl
