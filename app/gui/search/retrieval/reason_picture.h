#pragma once

#include "engine/indexing/retrieval_reason.h"

#include <QWidget>

#include <optional>

namespace whorl {

/// A candidate's reference code under the query's, or the buckets that it hit in each table.
class ReasonPicture : public QWidget {
    Q_OBJECT
public:
    ReasonPicture();

    /// Hides itself for a reason that has no picture.
    void setReason(std::optional<RetrievalReason> reason);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// A level from 0 to 1 for each row, and what to say of it.
    struct Column {
        std::vector<double> levels;
        bool differs = false;
        QString tip;
    };

    std::vector<Column> columns_;
};

} // namespace whorl
