#include "engine/storage/searches.h"

#include "engine/formats/io/failure.h"
#include "engine/storage/audit.h"
#include "engine/storage/examination/withheld_searches.h"
#include "engine/storage/investigations.h"
#include "engine/storage/json_column.h"
#include "engine/storage/stored_pairs.h"

namespace whorl {
namespace {

template <class Choice, std::size_t count>
Choice choiceOf(const std::array<const char*, count>& keys, const QJsonValue& key) {
    const auto found = std::ranges::find_if(keys, [&](const char* one) { return key == QLatin1String(one); });
    return static_cast<Choice>(found == keys.end() ? 0 : found - keys.begin());
}

QString optionsToText(const SearchOptions& options, const Retrieval& retrieval) {
    QJsonObject object{{"top", options.top},           {"mark", options.mark},
                       {"mirrored", options.mirrored}, {"elimination", options.elimination},
                       {"index", options.index},       {"used", retrieval.index}};
    if (options.penetration)
        object.insert("penetration", *options.penetration);
    if (retrieval.radius)
        object.insert("radius", *retrieval.radius);
    if (retrieval.seconds)
        object.insert("seconds", *retrieval.seconds);
    object.insert("irisMethod", irisMethodKeys.at(static_cast<std::size_t>(options.irisMethod)));
    object.insert("colourNeighbours", options.colourNeighbours);
    object.insert("fusion", fusionKeys.at(static_cast<std::size_t>(options.fusion)));
    return compactJson(object);
}

template <class Number>
std::optional<Number> numberIfAny(const QJsonValue& value) {
    return value.isDouble() ? std::optional(value.toVariant().value<Number>()) : std::nullopt;
}

Retrieval retrievalFromJson(const QJsonObject& object) {
    return {object["used"].toString(Retrieval().index), numberIfAny<int>(object["radius"]),
            numberIfAny<double>(object["seconds"])};
}

SearchOptions optionsFromJson(const QJsonObject& object, const QString& investigation) {
    return {.top = object["top"].toInt(),
            .mark = object["mark"].toBool(),
            .mirrored = object["mirrored"].toBool(),
            .elimination = object["elimination"].toBool(),
            .index = object["index"].toString(),
            .investigation = investigation,
            .penetration = numberIfAny<double>(object["penetration"]),
            .irisMethod = choiceOf<IrisMethod>(irisMethodKeys, object["irisMethod"]),
            .colourNeighbours = object["colourNeighbours"].toInt(),
            .fusion = choiceOf<Fusion>(fusionKeys, object["fusion"])};
}

std::vector<SearchedPrint> loadSearchedPrints(Database& database, SearchId id) {
    Statement row = database.query(
        "SELECT samples.id, file_name, mark, search_prints.position, NOT has_image FROM search_prints "
        "LEFT JOIN samples ON samples.id = sample WHERE search = ? ORDER BY number",
        id);
    std::vector<SearchedPrint> prints;
    while (row.next())
        prints.push_back({row.integer(0), row.text(1), row.text(2), row.as<Position>(3), row.as<bool>(4)});
    return prints;
}

std::vector<PrintMatch> loadMatches(Database& database, const SavedSearch& search, std::int64_t rank) {
    Statement row = database.query(
        "SELECT print, samples.id, matches.position, score, mirrored, pairs, own_rank, elsewhere FROM "
        "matches "
        "LEFT JOIN match_ranks USING (search, rank, print) "
        "LEFT JOIN samples ON samples.id = sample WHERE search = ? AND rank = ? ORDER BY score DESC, print",
        search.id, rank);
    std::vector<PrintMatch> matches;
    while (row.next()) {
        PrintMatch match{
            row.as<int>(0), row.integer(1), row.as<Position>(2), row.real(3), row.as<bool>(4), {}, {}};
        match.ownRank = row.as<int>(6);
        match.pointsElsewhere = row.as<bool>(7);
        if (!row.isNull(5))
            naming(database.path(), [&] { decodePairs(row.blob(5), match); });
        if (match.queryPrint >= 0 && match.queryPrint < std::ssize(search.prints))
            matches.push_back(std::move(match));
    }
    if (matches.empty())
        database.failAsDamaged(StorageText::tr("part of search %1 is missing").arg(search.id));
    return matches;
}

SavedSearch loadSearchUpTo(const Case& source, SearchId id, int candidateLimit) {
    const Snapshot snapshot(source);
    Database& database = source.database();
    Statement row = database.query(
        "SELECT time, software_version, template_version, options, reference, gallery_size, compared, "
        "notable_score "
        "FROM searches JOIN investigations ON investigations.id = investigation WHERE searches.id = ?",
        id);
    if (!row.next())
        database.fail(StorageText::tr("there is no search %1; check the number against the list").arg(id));
    SavedSearch search{.id = id,
                       .time = row.time(0),
                       .softwareVersion = row.text(1),
                       .templateVersion = row.as<int>(2),
                       .options = optionsFromJson(jsonColumn(row, 3), row.text(4)),
                       .prints = loadSearchedPrints(database, id),
                       .gallerySize = row.integer(5),
                       .compared = row.integer(6),
                       .notableScore = row.real(7),
                       .candidates = {},
                       .retrieval = retrievalFromJson(jsonColumn(row, 3))};
    Statement candidate =
        database.query("SELECT subjects.id, reference, generated, score, rank FROM candidates LEFT "
                       "JOIN subjects ON subjects.id = subject WHERE search = ? ORDER BY rank LIMIT ?",
                       id, candidateLimit);
    while (candidate.next())
        search.candidates.push_back({candidate.integer(0), candidate.text(1), candidate.as<bool>(2),
                                     candidate.real(3), loadMatches(database, search, candidate.integer(4))});
    return search;
}

} // namespace

std::vector<SavedSearch> listSearches(const Case& source, int limit, std::optional<SearchId> before) {
    const Snapshot snapshot(source);
    Statement row = source.database().query("SELECT id FROM searches WHERE id < ? ORDER BY id DESC",
                                            before.value_or(INT64_MAX));
    std::vector<SavedSearch> searches;
    while (std::ssize(searches) != limit && row.next())
        if (!searchIsWithheld(source, row.integer(0)))
            searches.push_back(loadSearchUpTo(source, row.integer(0), 1));
    return searches;
}

SavedSearch loadSearch(const Case& source, SearchId id) {
    if (searchIsWithheld(source, id))
        source.database().fail(
            StorageText::tr("search %1 is withheld until its mark has been verified blind").arg(id));
    return loadSearchUpTo(source, id, -1);
}

void saveSearch(Transaction& transaction, SavedSearch& search) {
    Database& database = transaction.database();
    const InvestigationId investigation = findOrAddInvestigation(transaction, search.options.investigation);
    search.time = QDateTime::currentDateTimeUtc();
    search.id = database.run("INSERT INTO searches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", investigation,
                             search.time, search.softwareVersion, search.templateVersion,
                             optionsToText(search.options, search.retrieval), search.gallerySize,
                             search.compared, search.notableScore);
    int number = 0;
    for (const SearchedPrint& print : search.prints)
        database.run("INSERT INTO search_prints VALUES (?, ?, ?, ?)", search.id, number++, print.sample,
                     print.position);

    // Another program may have removed a print since it was compared; its minutiae must not come back.
    const auto remains = [&](SampleId id) {
        return database.integer("SELECT 1 FROM samples WHERE id = ?", id);
    };
    int rank = 0;
    for (const Candidate& candidate : search.candidates) {
        database.run("INSERT INTO candidates VALUES (?, ?, ?, ?)", search.id, ++rank, candidate.subject,
                     candidate.score);
        for (const PrintMatch& match : candidate.matches) {
            const Bytes pairs = encodePairs(match);
            const bool keep = remains(match.sample) && remains(search.prints.at(match.queryPrint).sample);
            database.run("INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", search.id, rank,
                         match.queryPrint, match.sample, match.position, match.score, match.mirrored,
                         ByteView(sha256(pairs)), keep ? std::optional<ByteView>(pairs) : std::nullopt);
            if (search.prints.size() > 1)
                database.run("INSERT INTO match_ranks VALUES (?, ?, ?, ?, ?)", search.id, rank,
                             match.queryPrint, match.ownRank, match.pointsElsewhere);
        }
    }

    AuditEvent event{.action = audit_action::search,
                     .search = search.id,
                     .facts = {{"digest", searchDigest(transaction.target(), search.id)},
                               {"compared", qint64{search.compared}}}};
    if (!search.prints.empty() && remains(search.prints.front().sample)) {
        event.sample = search.prints.front().sample;
        event.personal = {{"file", search.prints.front().fileName}};
    }
    appendAudit(transaction, event);
}

QString searchDigest(const Case& source, SearchId id) {
    // Scores go in as whole hundredths: the text of a real number may differ between SQLite's releases.
    constexpr std::array tables{
        "SELECT json_array(investigation, time, software_version, template_version, gallery_size, compared, "
        "CAST(round(notable_score * 100) AS INTEGER)) || options FROM searches WHERE id = ?",
        "SELECT json_array(number, sample, position) FROM search_prints WHERE search = ? ORDER BY number",
        "SELECT json_array(rank, subject, CAST(round(score * 100) AS INTEGER)) FROM candidates WHERE search "
        "= ? "
        "ORDER BY rank",
        "SELECT json_array(rank, print, sample, position, CAST(round(score * 100) AS INTEGER), mirrored) "
        "FROM matches WHERE search = ? ORDER BY rank, print"};
    Sha256Stream stream;
    for (const char* sql : tables) {
        for (Statement row = source.database().query(sql, id); row.next();)
            stream.addField(row.blob(0));
        stream.addField({});
    }
    Statement pairs = source.database().query(
        "SELECT pairs, pairs_sha256 FROM matches WHERE search = ? ORDER BY rank, print", id);
    while (pairs.next())
        stream.addField(pairs.isNull(0) ? hashFromBlob(pairs.blob(1)) : sha256(pairs.blob(0)));
    // Searches from before this table have no rows in it, and so keep their digests.
    Statement ranks = source.database().query("SELECT json_array(rank, print, own_rank, elsewhere) FROM "
                                              "match_ranks WHERE search = ? ORDER BY rank, print",
                                              id);
    while (ranks.next())
        stream.addField(ranks.blob(0));
    return toHex(stream.finish());
}

} // namespace whorl
