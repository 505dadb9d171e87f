#include "tests/faults/trials/disk.h"

#include <QStorageInfo>

#include <fstream>
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

namespace whorl::test {
namespace {

constexpr qint64 roomyDisk = 1 << 30;

bool enterOwnMounts() noexcept {
    const uid_t user = geteuid();
    const gid_t group = getegid();
    if (unshare(CLONE_NEWNS) != 0) {
        if (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0)
            return false;
        std::ofstream("/proc/self/setgroups") << "deny";
        std::ofstream("/proc/self/uid_map") << user << ' ' << user << " 1";
        std::ofstream("/proc/self/gid_map") << group << ' ' << group << " 1";
    }
    return mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0;
}

/// Before main(), since it must come before any thread.
const bool hasOwnMounts = enterOwnMounts();

} // namespace

Disk::Disk() : mounted_(hasOwnMounts && mount("whorl", qPrintable(path()), "tmpfs", 0, nullptr) == 0) {}

Disk::~Disk() {
    if (mounted_)
        umount2(qPrintable(path()), MNT_DETACH);
}

void Disk::leaveRoom(qint64 bytes) const {
    const QStorageInfo disk(path());
    remount(0, disk.bytesTotal() - disk.bytesFree() + bytes);
}

void Disk::makeReadOnly() const {
    remount(MS_RDONLY, roomyDisk);
}

void Disk::restore() const {
    remount(0, roomyDisk);
}

void Disk::remount(unsigned long flags, qint64 size) const {
    const QByteArray options = "size=" + QByteArray::number(size);
    if (!mounted_ ||
        mount(nullptr, qPrintable(path()), nullptr, MS_REMOUNT | flags, options.constData()) != 0)
        qFatal("cannot remount %s: %s", qPrintable(path()), qPrintable(qt_error_string()));
}

} // namespace whorl::test
