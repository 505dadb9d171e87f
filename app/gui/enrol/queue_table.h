#pragma once

#include "app/gui/common/table.h"

namespace whorl {

class EnrolQueue;

/// The queue's rows with their thumbnails; several can be selected.
class QueueTable : public Table {
    Q_OBJECT
public:
    explicit QueueTable(EnrolQueue& queue);

    /// In order.
    std::vector<int> selectedRows() const;
    void selectRows(int first, int last);
    void selectWhere(const std::function<bool(int row)>& wanted);
};

} // namespace whorl
