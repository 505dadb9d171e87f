#pragma once

#include <QStringList>

class QWidget;

namespace whorl::test {

/// What would stop someone who works this window by keyboard or screen reader: a control with no name, two
/// equal mnemonics in a menu, and a key that means two things wherever the focus may be.
QStringList accessFaults(const QWidget& window);

} // namespace whorl::test
