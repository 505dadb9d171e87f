#include "engine/storage/case.h"

#include "engine/formats/io/byte_reader.h"
#include "engine/formats/io/failure.h"
#include "engine/storage/audit.h"
#include "engine/storage/cancellation.h"
#include "engine/storage/database.h"
#include "engine/storage/dictionaries/dictionaries.h"
#include "engine/storage/evidence/case_copies.h"
#include "engine/storage/indexes/index_blocks.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace whorl {
namespace {

/// A file without write permission is left alone even by an administrator, whom the system would let through.
bool mayWrite(const QFileInfo& file) {
    const bool anyoneMay = file.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
    return anyoneMay && file.isWritable() && QFileInfo(file.canonicalPath()).isWritable();
}

/// Makes it empty and for its owner alone. Returns false if the file is there already.
bool createPrivateFile(const QString& path) {
    QFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly, ownerOnly))
        return true;
    if (!QFile::exists(path))
        fail(StorageText::tr("%1: cannot be created (%2)").arg(path, file.errorString()));
    return false;
}

bool isCaseHeader(ByteView header) {
    constexpr std::size_t applicationIdOffset = 68;
    ByteReader reader(header);
    if (reader.remaining() < applicationIdOffset + 4 || !reader.startsWith("SQLite format 3"))
        return false;
    reader.skip(applicationIdOffset);
    return reader.i32() == caseApplicationId;
}

std::size_t schemaVersion(Database& database) {
    return database.integer("PRAGMA user_version").value_or(0);
}

} // namespace

Case::Case(const QString& path, Mode mode, SchemaSteps schema) {
    const bool created = mode != Mode::Open && createPrivateFile(path);
    if (mode == Mode::Create && !created)
        fail(StorageText::tr("%1: already exists; choose another name").arg(path));
    auto discard = qScopeGuard([&] {
        if (created && QFileInfo(path).size() == 0)
            QFile::remove(path);
    });
    const QFileInfo file(path);
    if (!file.exists())
        fail(StorageText::tr("%1: there is no such case; check the name, or enrol a print to start one")
                 .arg(path));
    if (!file.isFile())
        fail(StorageText::tr("%1: this is a folder or a device, not a case").arg(path));

    database_ =
        std::make_unique<Database>(path, mayWrite(file) ? Database::Access::Write : Database::Access::Read);
    // Before any statement, which would recover the file: a foreign one is left as it is.
    const Bytes header = database_->fileBytes(0, 100);
    if (!header.empty() && !isCaseHeader(header))
        database_->fail(StorageText::tr("this is not a Whorl case, and has been left as it is"));
    const std::size_t version = schemaVersion(*database_);
    if (version > schema.size())
        database_->fail(
            StorageText::tr("a newer Whorl made this case (format %1, and this one reads up to %2); "
                            "it has been left as it is, so open it with that release")
                .arg(version)
                .arg(schema.size()));
    if (version == 0 && mode == Mode::Open)
        database_->fail(StorageText::tr("the file is empty, not a Whorl case"));

    const bool readOnly = database_->readOnly();
    if (readOnly && version > 0 && version < schema.size()) {
        auto copy = std::make_unique<Database>(path, Database::Access::Scratch);
        database_->copyTo(*copy);
        database_ = std::move(copy);
    }
    // A commit is the deletion of the journal, which only EXTRA makes outlast a power cut.
    database_->runScript("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; PRAGMA cell_size_check = ON;"
                         "PRAGMA cache_size = -4096");
    // Another tool may have turned on a write-ahead log, which copies and removals would miss.
    if (!readOnly)
        database_->runScript("PRAGMA journal_mode = DELETE");
    if (version < schema.size())
        migrate(schema);
    // Only now, since a migration may have to rebuild a table that others refer to.
    database_->runScript("PRAGMA foreign_keys = ON");
    if (!readOnly && database_->integer("SELECT 1 FROM sqlite_schema WHERE name = 'index_blocks'"))
        watchGallery(*database_);
    readOnly_ = readOnly;
    makeDictionariesKnown(*this);
}

Case::~Case() = default;
Case::Case(Case&&) noexcept = default;
Case& Case::operator=(Case&&) noexcept = default;

void Case::migrate(SchemaSteps schema) {
    database_->runScript("PRAGMA page_size = 8192");
    Transaction transaction(*this);
    // Another program may have done it while we waited.
    const std::size_t version = schemaVersion(*database_);
    if (version >= schema.size())
        return;
    const QString backupPath = newBackupPath(path());
    std::optional<CaseCopy> backup;
    if (version == 0)
        QFile::setPermissions(path(), ownerOnly);
    else if (!database_->isScratch())
        backup.emplace(path(), backupPath, Overwrite::No, scopedJob());
    for (const char* script : schema.subspan(version))
        database_->runScript(script);
    const QString stamp = QStringLiteral("PRAGMA application_id = %1; PRAGMA user_version = %2");
    database_->runScript(qUtf8Printable(stamp.arg(caseApplicationId).arg(schema.size())));
    if (!database_->isScratch())
        appendAudit(transaction, {.action = version == 0 ? audit_action::createCase : audit_action::migrate,
                                  .facts = {{"schema", static_cast<int>(schema.size())}}});
    if (backup)
        backup->keep();
    // Else each attempt on a full disk would leave another copy.
    auto discard = qScopeGuard([&] {
        if (backup)
            QFile::remove(backupPath);
    });
    transaction.commit();
    discard.dismiss();
}

const QString& Case::path() const {
    return database_->path();
}

void Case::requireWritable() const {
    if (readOnly_)
        database_->failAsReadOnly();
}

QStringList Case::backups() const {
    return backupsBeside(path());
}

Transaction::Transaction(Case& target) : target_(target) {
    target.requireWritable();
    database().run("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    if (!committed_)
        database().rollBack();
}

void Transaction::commit() {
    database().run("COMMIT");
    committed_ = true;
}

Snapshot::Snapshot(const Case& source) {
    if (source.database().inTransaction())
        return;
    source.database().run("BEGIN");
    database_ = &source.database();
}

Snapshot::~Snapshot() {
    if (database_)
        database_->rollBack();
}

} // namespace whorl
