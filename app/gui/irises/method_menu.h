#pragma once

#include "engine/storage/searches.h"

#include <QMenu>

class QActionGroup;

namespace whorl {

/// How irises are compared, whether colour narrows them, and how several traits make one list.
class MethodMenu : public QMenu {
    Q_OBJECT
public:
    explicit MethodMenu(QWidget* parent);

    void applyTo(SearchOptions& options) const;
    void reset();

private:
    void askForNeighbours();
    void setNeighbours(int count);

    QActionGroup* methods_;
    QActionGroup* fusions_;
    QAction* byColour_ = nullptr;
    int neighbours_ = 0;
};

} // namespace whorl
