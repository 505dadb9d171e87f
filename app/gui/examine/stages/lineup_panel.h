#pragma once

#include "app/gui/common/task.h"
#include "app/gui/examine/state/casework.h"
#include "engine/workflows/examination/lineup.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace whorl {

class SampleList;

/// Whom the mark in hand is compared with: one person's impressions, or a search's candidates.
class LineupPanel : public QWidget {
    Q_OBJECT
public:
    /// One or the other.
    struct Source {
        SubjectId person = 0;
        SearchId search = 0;

        bool operator==(const Source&) const = default;
    };

    explicit LineupPanel(Casework& casework);

    /// Follows the casework; for another mark, it starts with the first comparison that is left to make.
    void present();
    void forget();
    /// Starts at `print`, or else at what has been concluded on, or else at the first that is still open.
    void choose(Source source, SampleId print = 0);
    /// The next named person on whom the operator has yet to decide; false if there is none.
    bool chooseNextPerson();

    const Source& source() const { return source_; }
    const std::vector<LineupEntry>& entries() const { return entries_; }
    /// The entry this far from the current one; null beyond either end.
    const LineupEntry* entry(int offset = 0) const;
    void step(int by);

signals:
    void currentChanged();

private:
    void listSources();
    void listEntries();
    int startingEntry(SampleId print) const;

    Casework& casework_;
    QComboBox* sources_;
    SampleList* list_;
    QLabel* summary_;
    std::vector<Source> listed_;
    SampleId mark_ = 0;
    bool blind_ = false;
    Source source_;
    std::vector<LineupEntry> entries_;
    Task loading_;
};

} // namespace whorl
