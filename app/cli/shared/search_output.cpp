#include "app/cli/shared/search_output.h"

#include "app/cli/framework/command.h"
#include "app/cli/shared/values.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/indexing/indexes.h"

#include <QJsonArray>

namespace whorl::cli {
namespace {

QJsonObject candidateToJson(const SavedSearch& search, const Candidate& candidate) {
    QJsonArray matches;
    for (const PrintMatch& match : candidate.matches)
        matches.append(QJsonObject{{"print", match.queryPrint},
                                   {"sample", idToJson(match.sample)},
                                   {"position", positionToJson(match.position)},
                                   {"score", match.score},
                                   {"mirrored", match.mirrored},
                                   {"paired", static_cast<int>(match.pairs.size())}});
    // The best match speaks for the candidate.
    QJsonObject object = matches.first().toObject();
    object.remove("print");
    object.insert("subject", textToJson(candidate.reference));
    object.insert("score", candidate.score);
    object.insert("notable", search.isNotable(candidate));
    object.insert("generated", candidate.generated);
    if (search.prints.size() > 1)
        object.insert("matches", matches);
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
    return notes.join(u", ");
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

void printSearch(Console& console, const SavedSearch& search) {
    const QString name =
        search.id != 0 ? Command::tr("Search %1").arg(search.id) : Command::tr("Unsaved search");
    console.print(Command::tr("%1: %2 against %3 prints")
                      .arg(name, searchedPrintsText(search), QString::number(search.compared)));
    if (search.retrieval.index != u"none")
        console.print(Command::tr("%1; --index none compares them all.").arg(retrievalText(search)));
    if (search.prints.size() == 1 && search.prints.front().position != Position::Unknown)
        console.print(Command::tr("%1 only; --position unknown searches every finger.")
                          .arg(positionName(search.prints.front().position)));
    if (std::ranges::any_of(search.prints, &SearchedPrint::recorded))
        console.print(Command::tr("Searched by the minutiae recorded in the file."));
    QList<QStringList> rows{{Command::tr("Rank"), Command::tr("Subject"), Command::tr("Position"),
                             Command::tr("Score"), Command::tr("Pairs")}};
    for (const Candidate& candidate : search.candidates) {
        const PrintMatch& best = candidate.matches.front();
        rows.append({QString::number(rows.size()), candidateText(candidate), positionName(best.position),
                     scoreText(candidate.score), QString::number(best.pairs.size()),
                     notesOn(search, candidate)});
    }
    if (!search.candidates.empty())
        console.printTable(rows);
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
