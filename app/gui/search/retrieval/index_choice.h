#pragma once

#include "engine/storage/searches.h"

#include <QToolButton>

class QActionGroup;

namespace whorl {

class Workbench;

/// Which index the next search goes through, and how much of the gallery that may pass on.
class IndexChoice : public QToolButton {
    Q_OBJECT
public:
    explicit IndexChoice(Workbench& workbench);

    SearchOptions applied(SearchOptions options) const;
    void reset();

private:
    void showChoice();

    QActionGroup* indexes_;
    QActionGroup* shares_;
};

} // namespace whorl
