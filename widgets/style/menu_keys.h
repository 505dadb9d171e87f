#pragma once

class QMenuBar;

namespace whorl {

/// Makes a window's menus work by keyboard in any language. Each entry has a letter of its own: the
/// one that its text asks for if that is free, else another. And while a menu is open it has all the keys,
/// which Qt would otherwise give to the one-letter shortcuts of every view, hidden ones too.
/// The theme does this for every menu bar.
void arrangeMenuKeys(QMenuBar& bar);

} // namespace whorl
