#pragma once

#include "core/model/decision.h"
#include "core/model/scan_result.h"

#include <QStringList>

#include <chrono>

namespace assayer::views {

QString toQString(std::string_view utf8);

/// A bundle's text with its invisible characters named. Show it as plain text only.
QString shown(std::string_view utf8);

/// The same in the window's language, for a whole text of a rule or a lesson, and for one that the engine put together.
QString shownText(std::string_view text);
QString shownMessage(std::string_view text);

/// As `joinSentences`.
QString paragraphOf(const QStringList& sentences);

/// Lets a paragraph break inside very long words, such as encoded text, which would otherwise be cut off.
QString breakable(const QString& text);

/// Tooltips guess whether they hold markup. This one shows the text as it is, wrapped.
QString plainTip(const QString& text);
/// For a menu entry, a tab or a button, where `&` would mark a shortcut.
QString plainCaption(QString text);

QString wordFor(Severity severity);
QString wordFor(DecisionState state);
QString wordFor(Outcome outcome);
QString wordFor(FileStatus status);

/// In the user's time zone and format.
QString dateTimeText(std::chrono::sys_time<std::chrono::milliseconds> time);

/// "scripts/sync.py:12"
QString placeOf(const Location& location);
/// "sync.py:12"
QString shortPlaceOf(const Location& location);

} // namespace assayer::views
