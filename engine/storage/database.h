#pragma once

#include "engine/core/bytes.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QElapsedTimer>

#include <map>
#include <memory>
#include <optional>

struct sqlite3;
struct sqlite3_stmt;

// SQLite behind two small types, for this folder alone.
namespace whorl {

struct StorageText {
    Q_DECLARE_TR_FUNCTIONS(Storage)
};

class Database;
class Job;

/// A running statement. What it returns by view is valid until next().
class Statement {
public:
    Statement(Database& database, std::string_view sql);
    ~Statement();
    Statement(Statement&& other) noexcept;
    Statement& operator=(Statement&&) = delete;

    /// Each call binds the next parameter.
    void bind(std::nullopt_t);
    void bind(std::int64_t value);
    void bind(double value);
    void bind(const QString& text);
    void bind(const QDateTime& time);
    void bind(ByteView blob);
    template <class T>
        requires std::integral<T> || std::is_enum_v<T>
    void bind(T value) {
        bind(static_cast<std::int64_t>(value));
    }
    template <class T>
    void bind(const std::optional<T>& value) {
        value ? bind(*value) : bind(std::nullopt);
    }

    /// Moves to the next row, if there is one.
    bool next();
    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    template <class T>
    T as(int column) const {
        return static_cast<T>(integer(column));
    }
    double real(int column) const;
    QString text(int column) const;
    QDateTime time(int column) const;
    ByteView blob(int column) const;
    Bytes bytes(int column) const;

private:
    Database& database_;
    /// Where the prepared statement waits between uses.
    sqlite3_stmt** idle_;
    sqlite3_stmt* statement_;
    int bound_ = 0;
};

/// One connection. Faults throw an Error that names the file and says what to do. It follows the scopedJob()
/// of the thread that opens it.
class Database {
public:
    enum class Access : std::uint8_t { Read, Write, Scratch };

    /// The file must exist. Scratch is an empty, private database that only goes by the name `path`.
    Database(QString path, Access access);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    template <class... Values>
    Statement query(std::string_view sql, const Values&... values) {
        Statement statement(*this, sql);
        (statement.bind(values), ...);
        return statement;
    }

    /// The first column of the first row, if there is one.
    template <class... Values>
    std::optional<std::int64_t> integer(std::string_view sql, const Values&... values) {
        Statement statement = query(sql, values...);
        return statement.next() ? std::optional(statement.integer(0)) : std::nullopt;
    }

    /// The first column of every row.
    template <class... Values>
    std::vector<std::int64_t> integers(std::string_view sql, const Values&... values) {
        std::vector<std::int64_t> column;
        for (Statement row = query(sql, values...); row.next();)
            column.push_back(row.integer(0));
        return column;
    }

    /// Returns the row number of the latest insertion.
    template <class... Values>
    std::int64_t run(std::string_view sql, const Values&... values) {
        query(sql, values...).next();
        return lastRow();
    }

    void runScript(const char* sql);
    bool inTransaction() const;
    void rollBack() noexcept;
    bool readOnly() const;
    bool isScratch() const;
    void copyTo(Database& other);
    /// Stops the statement under way. Safe from any thread.
    void interrupt();

    /// The file itself, read without locking, recovering or otherwise touching it. These go through SQLite's
    /// own handle: closing another would drop the locks of every connection in this process.
    std::int64_t fileSize() const;
    Bytes fileBytes(std::int64_t offset, std::int64_t most) const;

    const QString& path() const { return path_; }
    [[noreturn]] void fail(const QString& cause) const;
    [[noreturn]] void failAsReadOnly() const;
    [[noreturn]] void failAsDamaged(const QString& cause) const;

private:
    friend class Statement;
    void check(int status) const;
    /// Sleeps a little, and returns whether to try the lock again.
    bool waitForLock(int attempt);
    std::int64_t lastRow() const;

    QString path_;
    const Job& job_;
    QElapsedTimer waiting_;
    bool waitCancelled_ = false;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::map<std::string, sqlite3_stmt*, std::less<>> idleStatements_;
};

/// SQL's NULL in place of the id 0.
inline std::optional<std::int64_t> idOrNull(std::int64_t id) {
    return id != 0 ? std::optional(id) : std::nullopt;
}

} // namespace whorl
