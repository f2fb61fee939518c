#pragma once

#include "core/training/attempt.h"

/// What a trainee has finished, for the drills that follow and for whoever leads the team.
namespace assayer::training {

struct Record {
    std::string trainee;
    std::optional<audit::Time> time; ///< Absent where only a best score is known, as for release 1's lessons.
    std::string lesson;              ///< Its id.
    std::string title;
    int percent = 0;
    Result result; ///< Its grades have neither reasoning nor place.
};

/// The file has one record a line, oldest first. Throws `Error`.
void appendRecord(const std::filesystem::path& file, const Record& record);
/// A missing file has none. A line that a crash or an edit has damaged costs only its own record.
std::vector<Record> readRecords(const std::filesystem::path& file);

/// Puts a record first for each best score that none of the records accounts for.
std::vector<Record> withBestScores(std::vector<Record> records, const Progress& progress,
                                   const std::vector<Lesson>& lessons, const std::string& trainee);

int meanPercent(const std::vector<Record>& records);

/// By category, the misses and false alarms that no later right answer has made up for.
std::map<std::string, int> openMistakes(const std::vector<Record>& records);

/// One row for each first answer and each outcome, in English whatever the language, so that a team's files can be
/// joined.
std::string resultsCsv(const std::vector<Record>& records);
/// One HTML file in the current language.
std::string resultsPage(const std::vector<Record>& records);

} // namespace assayer::training
