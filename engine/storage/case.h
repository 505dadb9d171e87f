#pragma once

#include "engine/storage/schema.h"

#include <QStringList>

#include <memory>

namespace whorl {

class Database;

/// An open `.whorl` file. Use it from one thread at a time; opening is cheap, so each worker opens its own.
/// The other headers here read it, and change it through a Transaction. Every fault throws an Error that
/// names the file.
class Case {
public:
    enum class Mode : std::uint8_t { Open, OpenOrCreate, Create };

    /// Refuses a foreign or newer file untouched; backs up an older one, then migrates it.
    explicit Case(const QString& path, Mode mode = Mode::Open, SchemaSteps schema = releasedSchema());
    ~Case();
    Case(Case&&) noexcept;
    Case& operator=(Case&&) noexcept;

    const QString& path() const;
    bool readOnly() const { return readOnly_; }
    /// Throws the Error that a change would, if the case is read-only.
    void requireWritable() const;
    /// The copies that migrations and backups left beside it.
    QStringList backups() const;

    /// For this folder alone: all SQL stays in it.
    Database& database() const { return *database_; }

private:
    void migrate(SchemaSteps schema);

    std::unique_ptr<Database> database_;
    bool readOnly_ = false;
};

/// Changes that reach the file together, and only at commit(). Waits for another program's to end.
class Transaction {
public:
    explicit Transaction(Case& target);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();
    const Case& target() const { return target_; }
    Database& database() const { return target_.database(); }

private:
    Case& target_;
    bool committed_ = false;
};

/// While it lives, reads see one state of the case, and other programs' changes wait.
class Snapshot {
public:
    explicit Snapshot(const Case& source);
    ~Snapshot();
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;

private:
    Database* database_ = nullptr;
};

} // namespace whorl
