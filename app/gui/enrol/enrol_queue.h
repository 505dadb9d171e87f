#pragma once

#include "app/gui/common/task.h"
#include "app/gui/enrol/queue_row.h"

#include <QAbstractTableModel>

#include <deque>

namespace whorl {

/// The files waiting to be enrolled. Reads them in the background, those in view first, so that quality and
/// problems show before anything enters the case.
class EnrolQueue : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { File, Subject, Finger, Ppi, Quality, Status, ColumnCount };

    /// What an enrolment is given, and the rows that it came from.
    struct Batch {
        std::vector<EnrolItem> items;
        std::vector<std::int64_t> keys;
    };

    explicit EnrolQueue(QObject* parent);

    const std::deque<QueueRow>& rows() const { return rows_; }
    void add(std::vector<EnrolItem> items);
    /// Keeps those that are being enrolled.
    void removeIf(const std::function<bool(int row)>& unwanted);
    void clear();
    /// Changes those of the rows that are still editable, and reads them again if need be.
    void edit(const std::vector<int>& rows, const std::function<void(EnrolItem&)>& change);
    void setFirstVisibleRow(int row);

    /// Takes every row that is ready.
    Batch beginEnrolling();
    void noteOutcome(std::int64_t key, const EnrolOutcome& outcome);
    /// The rows that the enrolment did not reach wait again.
    void endEnrolling();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Reader {
        Task task;
        std::int64_t key = 0;
    };

    void changeRow(std::int64_t key, const std::function<void(QueueRow&)>& change);
    void announceAll();
    const QueueRow* nextToRead() const;
    void readMore();

    std::deque<QueueRow> rows_;
    std::int64_t lastKey_ = 0;
    int firstVisible_ = 0;
    bool enrolling_ = false;
    std::vector<Reader> readers_;
};

} // namespace whorl
