#include "core/audit/database.h"

#include "core/audit/words.h"

#include <sqlite3.h>

#include <system_error>

namespace assayer::audit {
namespace {

constexpr int patienceMilliseconds = 15'000;

int flagsFor(Database::Access access) {
    if (access == Database::Access::Read) {
        return SQLITE_OPEN_READONLY;
    }
    return SQLITE_OPEN_READWRITE | (access == Database::Access::Create ? SQLITE_OPEN_CREATE : 0);
}

} // namespace

Damaged::Damaged(const std::filesystem::path& file, std::string_view detail)
    : Error(fill(Words::tr("%1 is damaged (%2). It was left as it is; use a copy or a backup."), file.string(),
                 detail)) {}

Statement::Statement(const Database& database, std::string_view sql)
    : database_(&database), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* handle = nullptr;
    const int code =
        sqlite3_prepare_v2(database.handle_.get(), sql.data(), static_cast<int>(sql.size()), &handle, nullptr);
    handle_.reset(handle);
    database.check(code);
}

bool Statement::next() {
    const int code = sqlite3_step(handle_.get());
    database_->check(code);
    return code == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

std::string_view Statement::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return data ? std::string_view(data, sqlite3_column_bytes(handle_.get(), column)) : std::string_view();
}

void Statement::bind(std::int64_t value) {
    database_->check(sqlite3_bind_int64(handle_.get(), ++bound_, value));
}

void Statement::bind(std::string_view value) {
    database_->check(sqlite3_bind_text64(handle_.get(), ++bound_, value.empty() ? "" : value.data(), value.size(),
                                         SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(Bytes value) {
    database_->check(sqlite3_bind_blob64(handle_.get(), ++bound_, value.view.empty() ? "" : value.view.data(),
                                         value.view.size(), SQLITE_TRANSIENT));
}

Database::Database(std::filesystem::path file, Access access)
    : file_(std::move(file)), handle_(nullptr, sqlite3_close_v2) {
    sqlite3* handle = nullptr;
    // An absolute path is never taken for a URI or for ":memory:".
    const int code = sqlite3_open_v2(std::filesystem::absolute(file_).c_str(), &handle, flagsFor(access), nullptr);
    handle_.reset(handle);
    check(code);
    sqlite3_extended_result_codes(handle, 1);
    sqlite3_busy_timeout(handle, patienceMilliseconds);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW}) {
        sqlite3_db_config(handle, feature, 0, nullptr);
    }
    execute("PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0");
}

bool Database::isReadOnly() const {
    return sqlite3_db_readonly(handle_.get(), "main") == 1;
}

void Database::execute(const std::string& sql) const {
    check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::integer(std::string_view sql) const {
    Statement row = query(sql);
    return row.next() ? row.integer(0) : 0;
}

void Database::check(int code) const {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) {
        return;
    }
    const std::string name = file_.string();
    if (code == SQLITE_READONLY_DBMOVED) {
        throw Error(fill(Words::tr("%1 was moved or deleted while it was open, so the change was not saved. Open it "
                                   "again, or save a copy."),
                         name));
    }
    const int systemError = handle_ ? sqlite3_system_errno(handle_.get()) : 0;
    const std::string cause = systemError != 0 ? std::generic_category().message(systemError) : sqlite3_errstr(code);
    switch (code & 0xff) {
    case SQLITE_FULL:
        throw Error(fill(Words::tr("The disk is full, so the change was not saved. %1 is as it was."), name));
    case SQLITE_READONLY:
        throw Error(fill(
            Words::tr("%1 or its folder is read-only, so the change was not saved. Work on a copy instead."), name));
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        throw Error(fill(Words::tr("Another program keeps %1 locked. Try again when it has finished."), name));
    case SQLITE_CANTOPEN:
    case SQLITE_PERM: throw Error(fill(Words::tr("%1 cannot be opened: %2."), name, cause));
    case SQLITE_IOERR:
    case SQLITE_NOMEM:
    case SQLITE_TOOBIG:
        throw Error(fill(Words::tr("%1 could not be read or written: %2. It is as it was."), name, cause));
    default: throw Damaged(file_, sqlite3_errmsg(handle_.get()));
    }
}

std::string headerOf(const std::filesystem::path& file, int size) {
    sqlite3* handle = nullptr;
    const int code = sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &handle, SQLITE_OPEN_READONLY, nullptr);
    const std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection(handle, sqlite3_close_v2);
    sqlite3_file* opened = nullptr;
    std::string header(size, '\0');
    const bool read =
        code == SQLITE_OK &&
        sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&opened)) == SQLITE_OK &&
        opened->pMethods && opened->pMethods->xRead(opened, header.data(), size, 0) == SQLITE_OK;
    return read ? header : std::string();
}

Transaction::Transaction(const Database& database, Kind kind) : database_(database) {
    if (kind == Kind::Write && database.isReadOnly()) {
        database.check(SQLITE_READONLY);
    }
    database.execute(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (sqlite3_get_autocommit(database_.handle_.get()) == 0) {
        sqlite3_exec(database_.handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Transaction::commit() {
    database_.execute("COMMIT");
}

} // namespace assayer::audit
