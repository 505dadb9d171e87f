#include "engine/workflows/file_lists.h"

#include <QHash>

namespace whorl {
namespace {

PrintSource sourceOfRow(const ManifestRow& row, PrintSource source) {
    source.path = row.file;
    if (row.position && row.position != Position::Unknown)
        source.position = *row.position;
    if (row.ppi)
        source.ppi = row.ppi;
    return source;
}

} // namespace

std::vector<EnrolItem> enrolItemsOf(std::span<const ManifestRow> rows, const PrintSource& defaults) {
    std::vector<EnrolItem> items;
    items.reserve(rows.size());
    for (const ManifestRow& row : rows)
        items.push_back({sourceOfRow(row, defaults), row.subject});
    return items;
}

std::vector<Query> queriesOf(std::span<const ManifestRow> rows, const PrintSource& defaults) {
    std::vector<Query> queries;
    QHash<QString, std::size_t> labelled;
    for (const ManifestRow& row : rows) {
        const std::size_t index = labelled.value(row.query, queries.size());
        if (index == queries.size())
            queries.push_back({.label = row.query});
        if (!row.query.isEmpty())
            labelled.insert(row.query, index);
        queries[index].files.push_back(sourceOfRow(row, defaults));
    }
    return queries;
}

} // namespace whorl
