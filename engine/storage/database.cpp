#include "engine/storage/database.h"

#include "engine/formats/io/failure.h"
#include "engine/storage/cancellation.h"

#include <QFileInfo>
#include <sqlite3.h>

namespace whorl {
namespace {

sqlite3_file* fileOf(sqlite3* connection) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    return file;
}

QString argumentText(sqlite3_value* value) {
    const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(value));
    return QString::fromUtf8(text, sqlite3_value_bytes(value));
}

/// LIKE ignores case in ASCII only, and has wildcards that users' text must not reach.
void containsText(sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
    sqlite3_result_int(context,
                       argumentText(arguments[0]).contains(argumentText(arguments[1]), Qt::CaseInsensitive));
}

} // namespace

Statement::Statement(Database& database, std::string_view sql) : database_(database) {
    auto slot = database.idleStatements_.find(sql);
    if (slot == database.idleStatements_.end())
        slot = database.idleStatements_.emplace(sql, nullptr).first;
    idle_ = &slot->second;
    statement_ = std::exchange(*idle_, nullptr);
    if (!statement_)
        database.check(sqlite3_prepare_v2(database.connection_.get(), sql.data(),
                                          static_cast<int>(sql.size()), &statement_, nullptr));
}

Statement::~Statement() {
    if (!statement_)
        return;
    sqlite3_reset(statement_);
    sqlite3_clear_bindings(statement_);
    sqlite3_finalize(std::exchange(*idle_, statement_));
}

Statement::Statement(Statement&& other) noexcept
    : database_(other.database_),
      idle_(other.idle_),
      statement_(std::exchange(other.statement_, nullptr)),
      bound_(other.bound_) {}

void Statement::bind(std::nullopt_t) {
    database_.check(sqlite3_bind_null(statement_, ++bound_));
}

void Statement::bind(std::int64_t value) {
    database_.check(sqlite3_bind_int64(statement_, ++bound_, value));
}

void Statement::bind(double value) {
    database_.check(sqlite3_bind_double(statement_, ++bound_, value));
}

void Statement::bind(const QString& text) {
    const QByteArray utf8 = text.toUtf8();
    database_.check(sqlite3_bind_text64(statement_, ++bound_, utf8.constData(), utf8.size(), SQLITE_TRANSIENT,
                                        SQLITE_UTF8));
}

void Statement::bind(const QDateTime& time) {
    bind(time.toUTC().toString(Qt::ISODateWithMs));
}

void Statement::bind(ByteView blob) {
    ++bound_;
    database_.check(
        blob.empty() ? sqlite3_bind_zeroblob(statement_, bound_, 0)
                     : sqlite3_bind_blob64(statement_, bound_, blob.data(), blob.size(), SQLITE_TRANSIENT));
}

bool Statement::next() {
    const int status = sqlite3_step(statement_);
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        database_.check(status);
    return status == SQLITE_ROW;
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(statement_, column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(statement_, column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(statement_, column);
}

QString Statement::text(int column) const {
    const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
    return QString::fromUtf8(text, sqlite3_column_bytes(statement_, column));
}

QDateTime Statement::time(int column) const {
    return QDateTime::fromString(text(column), Qt::ISODateWithMs);
}

ByteView Statement::blob(int column) const {
    const auto* bytes = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement_, column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

Bytes Statement::bytes(int column) const {
    const ByteView view = blob(column);
    return {view.begin(), view.end()};
}

Database::Database(QString path, Access access)
    : path_(std::move(path)), job_(scopedJob()), connection_(nullptr, sqlite3_close) {
    // An absolute path is never taken for ":memory:" or a "file:" address.
    const QByteArray name =
        access == Access::Scratch ? QByteArray("") : QFileInfo(path_).absoluteFilePath().toUtf8();
    const int flags =
        SQLITE_OPEN_NOMUTEX | (access == Access::Read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE);
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(name.constData(), &connection, flags, nullptr);
    connection_.reset(connection);
    check(status);
    sqlite3_busy_handler(
        connection,
        [](void* self, int attempt) -> int { return static_cast<Database*>(self)->waitForLock(attempt); },
        this);
    // A case may come from anyone: its schema runs no code of its own.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    check(sqlite3_create_function(connection, "contains_text", 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr,
                                  containsText, nullptr, nullptr));
}

Database::~Database() {
    for (const auto& [sql, statement] : idleStatements_)
        sqlite3_finalize(statement);
}

bool Database::waitForLock(int attempt) {
    constexpr int mostMilliseconds = 10 * 60 * 1000;
    // A cancelled batch still saves what it has finished, if the other program is quick.
    constexpr int millisecondsOnceCancelled = 1000;
    if (attempt == 0)
        waiting_.start();
    waitCancelled_ |= job_.cancelled() && waiting_.hasExpired(millisecondsOnceCancelled);
    if (waitCancelled_ || waiting_.hasExpired(mostMilliseconds))
        return false;
    sqlite3_sleep(std::min(attempt + 1, 25));
    return true;
}

void Database::runScript(const char* sql) {
    check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

bool Database::inTransaction() const {
    return sqlite3_get_autocommit(connection_.get()) == 0;
}

void Database::rollBack() noexcept {
    if (inTransaction())
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

bool Database::readOnly() const {
    return sqlite3_db_readonly(connection_.get(), "main") == 1;
}

bool Database::isScratch() const {
    return qstrlen(sqlite3_db_filename(connection_.get(), "main")) == 0;
}

void Database::copyTo(Database& other) {
    constexpr int pagesAtOnce = 2048;
    std::unique_ptr<sqlite3_backup, int (*)(sqlite3_backup*)> backup(
        sqlite3_backup_init(other.connection_.get(), "main", connection_.get(), "main"),
        sqlite3_backup_finish);
    if (!backup)
        other.check(sqlite3_errcode(other.connection_.get()));
    int status = SQLITE_OK;
    while ((status = sqlite3_backup_step(backup.get(), pagesAtOnce)) == SQLITE_OK)
        job_.throwIfCancelled();
    backup.reset();
    other.check(status == SQLITE_DONE ? SQLITE_OK : status);
}

void Database::interrupt() {
    sqlite3_interrupt(connection_.get());
}

std::int64_t Database::fileSize() const {
    sqlite3_file* file = fileOf(connection_.get());
    sqlite3_int64 size = 0;
    check(file->pMethods->xFileSize(file, &size));
    return size;
}

Bytes Database::fileBytes(std::int64_t offset, std::int64_t most) const {
    // SQLite itself reads no more than its largest page at once, and its files need not serve more.
    constexpr std::int64_t bytesAtOnce = 1 << 16;
    sqlite3_file* file = fileOf(connection_.get());
    Bytes bytes(std::clamp<std::int64_t>(fileSize() - offset, 0, most));
    for (std::int64_t done = 0; done < std::ssize(bytes); done += bytesAtOnce)
        check(file->pMethods->xRead(file, bytes.data() + done,
                                    static_cast<int>(std::min(bytesAtOnce, std::ssize(bytes) - done)),
                                    offset + done));
    return bytes;
}

std::int64_t Database::lastRow() const {
    return sqlite3_last_insert_rowid(connection_.get());
}

void Database::fail(const QString& cause) const {
    whorl::fail(QStringLiteral("%1: %2").arg(path_, cause));
}

void Database::failAsReadOnly() const {
    fail(StorageText::tr("the case or its folder is read-only; make it writable, or work on a copy"));
}

void Database::failAsDamaged(const QString& cause) const {
    fail(StorageText::tr("the case is damaged (%1); restore it from a backup").arg(cause));
}

void Database::check(int status) const {
    if (status == SQLITE_OK)
        return;
    const QString cause = QString::fromUtf8(sqlite3_errmsg(connection_.get()));
    const int detail = sqlite3_extended_errcode(connection_.get());
    if (detail == SQLITE_READONLY_ROLLBACK)
        fail(StorageText::tr(
            "a change was interrupted, and cannot be undone while the case is read-only; copy "
            "it and its -journal file to a writable folder"));
    switch (status & 0xff) {
    case SQLITE_NOMEM:
        throw std::bad_alloc();
    case SQLITE_FULL:
        fail(StorageText::tr(
            "the disk is full; what was saved before is intact, so free some space and try again"));
    case SQLITE_IOERR:
        fail(StorageText::tr(
                 "the disk is full, over a quota or failing (%1); what was saved before is intact, so "
                 "check the disk and try again")
                 .arg(cause));
    case SQLITE_READONLY:
        failAsReadOnly();
    case SQLITE_INTERRUPT:
        throw Cancelled();
    case SQLITE_BUSY:
        if (waitCancelled_)
            throw Cancelled();
        fail(StorageText::tr(
            "another program has kept the case busy for ten minutes; try again when it is done"));
    case SQLITE_CANTOPEN:
        fail(StorageText::tr(
                 "the case or its journal cannot be opened (%1); check its permissions and its disk")
                 .arg(qt_error_string(sqlite3_system_errno(connection_.get()))));
    default:
        failAsDamaged(cause);
    }
}

} // namespace whorl
