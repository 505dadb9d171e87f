#include "app/cli/shared/search_output.h"

#include "app/cli/framework/command.h"
#include "app/cli/shared/values.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/examination/lineup.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/irises/iris_wording.h"

#include <QJsonArray>

namespace whorl::cli {
namespace {

QJsonObject matchToJson(const PrintMatch& match) {
    QJsonObject object{
        {"sample", idToJson(match.sample)},
        {"position", positionToJson(match.position)},
        {"score", match.score},
        {"mirrored", match.mirrored},
        {"paired", static_cast<int>(match.iris ? match.iris->keyPoints.size() : match.pairs.size())}};
    if (match.iris && match.iris->comparedBits > 0) {
        object.insert("bits", match.iris->comparedBits);
        object.insert("differing", match.iris->differingBits);
    }
    return object;
}

QJsonObject candidateToJson(const SavedSearch& search, const Candidate& candidate) {
    QJsonArray matches;
    for (const PrintMatch& match : candidate.matches) {
        QJsonObject trait = matchToJson(match);
        trait.insert("print", match.queryPrint);
        trait.insert("rank", idToJson(match.ownRank));
        trait.insert("elsewhere", match.pointsElsewhere);
        matches.append(trait);
    }
    // The best match speaks for the candidate.
    QJsonObject object = matchToJson(candidate.matches.front());
    object.insert("subject", textToJson(candidate.reference));
    object.insert("score", candidate.score);
    object.insert("notable", search.isNotable(candidate));
    object.insert("generated", candidate.generated);
    if (search.prints.size() > 1) {
        object.insert("matches", matches);
        object.insert("disagree", candidate.traitsDisagree());
    }
    return object;
}

QString notesOn(const SavedSearch& search, const Candidate& candidate) {
    QStringList notes;
    if (search.isNotable(candidate))
        notes << Command::tr("notable");
    if (candidate.matches.front().mirrored)
        notes << Command::tr("mirrored");
    if (candidate.generated)
        notes << Command::tr("generated");
    if (candidate.traitsDisagree())
        notes << Command::tr("traits disagree");
    return notes.join(u", ");
}

/// "1: 84.20 (1), 2: 3.10 (7)", in the order of the query.
QString traitsText(const Candidate& candidate) {
    std::map<int, QString> traits;
    for (const PrintMatch& match : candidate.matches)
        traits[match.queryPrint] = Command::tr("%1: %2 (%3)")
                                       .arg(match.queryPrint + 1)
                                       .arg(scoreText(match.score), ownRankText(match));
    QStringList words;
    for (const auto& [print, text] : traits)
        words << text;
    return words.join(u", ");
}

void printBlindList(Console& console, SavedSearch search) {
    shuffleCandidates(search);
    QList<QStringList> rows{{Command::tr("Subject"), Command::tr("Position")}};
    for (const Candidate& candidate : search.candidates) {
        const PrintMatch& best = candidate.matches.front();
        rows.append({candidateText(candidate), positionName(best.position),
                     best.mirrored ? Command::tr("mirrored") : QString()});
    }
    console.printTable(rows);
    console.print(Command::tr("Shuffled, without scores."));
}

} // namespace

QJsonObject searchToJson(const SavedSearch& search) {
    QJsonArray prints;
    for (const SearchedPrint& print : search.prints)
        prints.append(QJsonObject{{"file", textToJson(print.fileName)},
                                  {"sample", idToJson(print.sample)},
                                  {"mark", textToJson(print.mark)},
                                  {"position", positionToJson(print.position)},
                                  {"recorded", print.recorded}});
    QJsonArray candidates;
    for (const Candidate& candidate : search.candidates)
        candidates.append(candidateToJson(search, candidate));
    return {{"search", idToJson(search.id)},
            {"time", timeText(search.time)},
            {"version", search.softwareVersion},
            {"prints", prints},
            {"gallery", qint64{search.gallerySize}},
            {"compared", qint64{search.compared}},
            {"index", search.retrieval.index},
            {"radius", search.retrieval.radius ? QJsonValue(*search.retrieval.radius) : QJsonValue()},
            {"seconds", search.retrieval.seconds ? QJsonValue(*search.retrieval.seconds) : QJsonValue()},
            {"notable_score", std::round(search.notableScore * 100) / 100},
            {"candidates", candidates}};
}

void printSearch(Console& console, const SavedSearch& search, const LabPractice& practice) {
    const QString name =
        search.id != 0 ? Command::tr("Search %1").arg(search.id) : Command::tr("Unsaved search");
    console.print(Command::tr("%1: %2 against %3")
                      .arg(name, searchedPrintsText(search), countedSamples(search, search.compared)));
    if (search.retrieval.index != u"none")
        console.print(Command::tr("%1; --index none compares them all.").arg(retrievalText(search)));
    if (search.prints.size() == 1 && search.prints.front().position != Position::Unknown &&
        !searchesIrises(search))
        console.print(Command::tr("%1 only; --position unknown searches every finger.")
                          .arg(positionName(search.prints.front().position)));
    if (std::ranges::any_of(search.prints, &SearchedPrint::recorded))
        console.print(Command::tr("Searched by the minutiae recorded in the file."));
    if (isBlind(practice, search))
        return printBlindList(console, search);
    QList<QStringList> rows{{Command::tr("Rank"), Command::tr("Subject"), Command::tr("Position"),
                             Command::tr("Score"),
                             search.prints.size() > 1 ? Command::tr("Each trait's score (rank)")
                             : searchesIrises(search) ? Command::tr("Evidence")
                                                      : Command::tr("Pairs")}};
    for (const Candidate& candidate : search.candidates) {
        const PrintMatch& best = candidate.matches.front();
        rows.append({QString::number(rows.size()), candidateText(candidate), positionName(best.position),
                     scoreText(candidate.score),
                     search.prints.size() > 1 ? traitsText(candidate)
                     : searchesIrises(search) ? evidenceText(best, search.options)
                                              : QString::number(best.pairs.size()),
                     notesOn(search, candidate)});
    }
    if (!search.candidates.empty())
        console.printTable(rows);
    if (std::ranges::any_of(search.candidates, &Candidate::traitsDisagree))
        console.print(
            Command::tr("The traits point to different people: a record or the query may be mislabelled."));
    if (std::ranges::none_of(search.candidates, [&](const Candidate& one) { return search.isNotable(one); }))
        console.print(Command::tr("No score is notable. That is not an exclusion."));
}

QString searchedPrintsText(const SavedSearch& search) {
    QStringList names;
    for (const SearchedPrint& print : search.prints)
        names << (print.fileName.isEmpty() ? Command::tr("a print since removed")
                  : print.mark.isEmpty()   ? print.fileName
                                           : Command::tr("%1 (mark %2)").arg(print.fileName, print.mark));
    names.removeDuplicates();
    if (std::ssize(names) == std::ssize(search.prints))
        return names.join(u", ");
    return Command::tr("%1 (%2 prints)").arg(names.join(u", "), QString::number(search.prints.size()));
}

QString candidateText(const Candidate& candidate) {
    return candidate.reference.isEmpty() ? Command::tr("(removed)") : candidate.reference;
}

} // namespace whorl::cli
