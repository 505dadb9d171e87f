#include "engine/storage/inbox/mark_watches.h"

#include "engine/storage/database.h"

namespace whorl {
namespace {

/// As the index samples_watched has it.
constexpr char watchedPrint[] =
    "role = 0 AND template_version IS NOT NULL AND (has_image OR NOT samples.generated)";

std::vector<WatchedTemplate> watchedTemplates(Statement row) {
    std::vector<WatchedTemplate> templates;
    while (row.next())
        templates.push_back(
            {row.integer(0), row.integer(1), row.integer(2), row.as<int>(3), row.bytes(4), row.bytes(5)});
    return templates;
}

} // namespace

std::vector<MarkWatch> listMarkWatches(const Case& source, int templateVersion) {
    Statement row = source.database().query(
        "SELECT id, (SELECT json_array(?, count(*), sum(r.id), max(r.time)) FROM examination_records r WHERE "
        "r.mark = samples.id), "
        "stamp, length(screening), coalesce(last_print, id), linked FROM samples INDEXED BY samples_by_mark "
        "LEFT JOIN mark_watches ON mark_watches.mark = id WHERE samples.mark IS NOT NULL",
        templateVersion);
    std::vector<MarkWatch> watches;
    while (row.next())
        watches.push_back({row.integer(0), row.text(1), row.text(1) != row.text(2), row.integer(3) > 0,
                           row.integer(4), row.as<bool>(5)});
    std::ranges::sort(watches, {}, &MarkWatch::mark);
    return watches;
}

SampleId newestWatchedPrint(const Case& source) {
    return source.database()
        .integer(std::string("SELECT id FROM samples INDEXED BY samples_watched WHERE ") + watchedPrint +
                 " ORDER BY id DESC LIMIT 1")
        .value_or(0);
}

std::vector<WatchedTemplate> printsAfter(const Case& source, SampleId after, int limit) {
    return watchedTemplates(source.database().query(
        std::string(
            "SELECT samples.id, subject, elimination_in, template_version, s.bytes, d.bytes FROM samples "
            "INDEXED BY samples_watched CROSS JOIN subjects ON subjects.id = subject LEFT JOIN "
            "template_screening s ON s.sample = "
            "samples.id "
            "LEFT JOIN template_details d ON d.sample = samples.id WHERE samples.id > ? AND ") +
            watchedPrint + " ORDER BY samples.id LIMIT ?",
        after, limit));
}

std::vector<WatchedTemplate> unsolvedMarksAfter(const Case& source, SampleId after, int limit) {
    return watchedTemplates(
        source.database().query("SELECT mark, 0, 0, stamp ->> 0, screening, detail FROM mark_watches WHERE "
                                "mark > ? AND length(screening) > 0 ORDER BY mark LIMIT ?",
                                after, limit));
}

std::optional<WatchedTemplate> watchedTemplate(const Case& source, SampleId mark) {
    std::vector<WatchedTemplate> next = unsolvedMarksAfter(source, mark - 1, 1);
    return !next.empty() && next.front().sample == mark ? std::optional(std::move(next.front()))
                                                        : std::nullopt;
}

void storeMarkWatch(Transaction& transaction, SampleId mark, const QString& stamp, ByteView screening,
                    ByteView detail) {
    transaction.database().run(
        "INSERT INTO mark_watches SELECT id, ?2, id, 0, ?3, ?4 FROM samples WHERE id = ?1 "
        "ON CONFLICT DO UPDATE SET stamp = ?2, linked = linked AND detail = ?4, screening = ?3, detail = ?4",
        mark, stamp, screening, detail);
}

void advanceMarkWatch(Transaction& transaction, SampleId mark, SampleId lastPrint) {
    transaction.database().run("UPDATE mark_watches SET last_print = max(last_print, ?) WHERE mark = ?",
                               lastPrint, mark);
}

void noteMarkLinked(Transaction& transaction, const MarkWatch& watch) {
    transaction.database().run("UPDATE mark_watches SET linked = 1 WHERE mark = ? AND stamp = ?", watch.mark,
                               watch.stamp);
}

} // namespace whorl
