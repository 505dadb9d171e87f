#pragma once

#include "app/gui/common/table.h"
#include "app/gui/common/task.h"
#include "app/gui/examine/state/casework.h"

#include <QIcon>

#include <map>

class QStandardItemModel;

namespace whorl {

/// An investigation's marks by exhibit, against its people.
class MarksTable : public Table {
    Q_OBJECT
public:
    struct Row {
        /// 0 for an exhibit without marks.
        SampleId mark = 0;
        RecordId exhibit = 0;

        bool operator==(const Row&) const = default;
    };

    explicit MarksTable(Casework& casework);

    void present();
    Row current() const { return currentRow() >= 0 ? rows_[currentRow()] : Row(); }
    /// 0 unless the current cell is in a person's column.
    SubjectId currentPerson() const;

signals:
    /// By the user.
    void cellChosen();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    struct Thumbnail {
        QRect crop;
        QIcon icon;
    };

    void listColumns();
    void setCell(int row, int column, const QString& text, bool warns = false);
    void presentMark(int row, const Mark& mark);
    void loadThumbnail();

    Casework& casework_;
    QStandardItemModel* cells_;
    std::vector<Row> rows_;
    /// The named people, then any others who have been concluded on.
    std::vector<NamedPerson> people_;
    std::map<SampleId, Thumbnail> thumbnails_;
    bool presenting_ = false;
    Task loading_;
};

/// Where a mark stands, in a few words.
QString markStatus(const Mark& mark);

} // namespace whorl
