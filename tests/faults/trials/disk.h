#pragma once

#include "tests/support/test_registry.h"

#include <QTemporaryDir>

namespace whorl::test {

/// A tmpfs that only this program and those that it starts can see.
class Disk {
public:
    Disk();
    ~Disk();
    Q_DISABLE_COPY_MOVE(Disk)

    /// False where the system allows no mounts of one's own. It is then a plain folder.
    bool mounted() const { return mounted_; }
    QString path() const { return folder_.path(); }

    void leaveRoom(qint64 bytes) const;
    void makeReadOnly() const;
    /// Roomy and writable again.
    void restore() const;

private:
    void remount(unsigned long flags, qint64 size) const;

    QTemporaryDir folder_;
    bool mounted_ = false;
};

} // namespace whorl::test

/// For initTestCase().
#define WHORL_NEEDS_A_DISK()                                                                                 \
    do {                                                                                                     \
        if (!whorl::test::Disk().mounted()) {                                                                \
            whorl::test::noteSkipped();                                                                      \
            QSKIP("this system allows no tmpfs of one's own");                                               \
        }                                                                                                    \
    } while (false)
