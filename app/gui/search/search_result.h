#pragma once

#include "app/gui/common/print_loading.h"
#include "engine/storage/searches.h"

#include <QCoreApplication>

namespace whorl {

struct LabPractice;

/// A search or a comparison of two files, with where its prints are and the words that describe it.
struct SearchResult {
    Q_DECLARE_TR_FUNCTIONS(whorl::SearchResult)
public:
    QString casePath;
    SavedSearch search;
    /// The query's files or samples, for a search that the case does not hold.
    std::vector<PrintOrigin> unsavedQuery;
    /// Set when two files were compared.
    std::optional<PrintSource> knownFile;
    /// Nothing for a search that was reopened.
    std::optional<double> seconds;
    /// The candidates are shuffled, and nothing may show how they rank.
    bool blind = false;

    static SearchResult ofCase(const QString& path, const SavedSearch& made, const LabPractice& practice);

    /// Nothing if that print has been removed.
    std::optional<PrintOrigin> queryOrigin(int print, bool mirrored) const;
    std::optional<PrintOrigin> knownOrigin(const PrintMatch& match) const;

    QString summary() const;
    QString queryCaption(int print) const;
    QString knownCaption(int rank, const PrintMatch& match) const;

    static QString scoreText(double score);
    static QString subjectText(const Candidate& candidate);
    /// Which print was searched.
    static QString queryText(const SearchedPrint& print);
};

} // namespace whorl
