#pragma once

#include "engine/storage/searches.h"

#include <QWidget>

class QMenu;
class QSpinBox;

namespace whorl {

class IndexChoice;
class MethodMenu;
class PositionField;
class Workbench;

/// How the next search is to be made.
class SearchSettings : public QWidget {
    Q_OBJECT
public:
    explicit SearchSettings(Workbench& workbench);

    SearchOptions options() const;
    Position position() const;
    /// The switches, for a menu.
    QList<QAction*> switches() const { return {mark_, mirrored_, elimination_}; }
    QMenu* methodMenu() const;
    QMenu* indexMenu() const;
    void reset();

private:
    PositionField* position_;
    QSpinBox* length_;
    QAction* mark_;
    QAction* mirrored_;
    QAction* elimination_;
    MethodMenu* methods_;
    IndexChoice* index_;
};

} // namespace whorl
