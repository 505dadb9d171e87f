#pragma once

#include "engine/compression/patch_account.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace whorl {

/// How a sparse file codes one patch: its base and atoms as pictures, each atom with its coefficient.
class PatchPanel : public QWidget {
    Q_OBJECT
public:
    PatchPanel();

    void showPatch(const QString& codec, const PatchAccount& patch, const GreyImage& original,
                   const GreyImage& decoded);
    void clear();

private:
    void addTile(const QImage& picture, const QString& text, const QString& explanation);

    QLabel* heading_;
    QListWidget* tiles_;
};

} // namespace whorl
