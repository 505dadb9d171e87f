#pragma once

#include "engine/core/card_layout.h"

#include <QStringList>

namespace whorl {

/// FD-258.
const CardLayout& shippedLayout();

/// Where this user's own layouts are kept: WHORL_LAYOUTS, or else within their data folder.
QString layoutFolder();

/// The shipped one, then the user's. A damaged file throws an Error that names it.
std::vector<CardLayout> knownLayouts();

/// `choice` is a layout's name or file; empty gives all that are known.
std::vector<CardLayout> layoutsChosen(const QString& choice);

/// Into layoutFolder(), in place of any of that name. Returns the file's path.
QString saveLayout(const CardLayout& layout);

} // namespace whorl
