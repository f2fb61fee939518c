#pragma once

#include "core/model/error.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace assayer::audit {

/// The file is not what it should be, as opposed to being out of reach for now.
class Damaged : public Error {
public:
    Damaged(const std::filesystem::path& file, std::string_view detail);
};

/// Binds as a BLOB, where a string binds as TEXT.
struct Bytes {
    std::string_view view;
};

class Database;

class Statement {
public:
    /// Steps to the next row, and returns false after the last.
    bool next();
    std::int64_t integer(int column) const;
    /// Valid until the next step.
    std::string_view bytes(int column) const;
    std::string text(int column) const { return std::string(bytes(column)); }

private:
    friend class Database;
    Statement(const Database& database, std::string_view sql);

    void bind(std::int64_t value);
    void bind(std::string_view value);
    void bind(Bytes value);

    const Database* database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
    int bound_ = 0;
};

/// A SQLite connection that trusts nothing in its file. Every failure throws an `Error` that names the file.
class Database {
public:
    enum class Access { Read, Write, Create };

    Database(std::filesystem::path file, Access access);

    const std::filesystem::path& file() const { return file_; }
    bool isReadOnly() const;

    /// One or more statements without arguments.
    void execute(const std::string& sql) const;

    template <typename... Arguments>
    Statement query(std::string_view sql, const Arguments&... arguments) const {
        Statement statement(*this, sql);
        (statement.bind(arguments), ...);
        return statement;
    }

    template <typename... Arguments>
    void run(std::string_view sql, const Arguments&... arguments) const {
        query(sql, arguments...).next();
    }

    /// The first column of the first row, or 0.
    std::int64_t integer(std::string_view sql) const;

private:
    friend class Statement;
    friend class Transaction;
    void check(int code) const;

    std::filesystem::path file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// The first bytes of a file that may be a database, or nothing if it is shorter or cannot be read. They are read
/// through SQLite, because closing any other descriptor of a file drops every lock that this process holds on it.
std::string headerOf(const std::filesystem::path& file, int size);

/// Rolls back unless it is committed.
class Transaction {
public:
    enum class Kind { Read, Write };

    Transaction(const Database& database, Kind kind);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    const Database& database_;
};

} // namespace assayer::audit
