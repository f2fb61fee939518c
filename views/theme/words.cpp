#include "views/theme/words.h"

#include "core/model/visible_text.h"

#include <QCoreApplication>

namespace assayer::views {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

} // namespace

QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString shown(std::string_view utf8) {
    return toQString(visibleText(utf8));
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString plainCaption(QString text) {
    return text.replace('&', QStringLiteral("&&"));
}

QString wordFor(Severity severity) {
    switch (severity) {
    case Severity::Info: return Words::tr("Info");
    case Severity::Low: return Words::tr("Low");
    case Severity::Medium: return Words::tr("Medium");
    case Severity::High: return Words::tr("High");
    case Severity::Critical: return Words::tr("Critical");
    }
    return {};
}

QString wordFor(DecisionState state) {
    switch (state) {
    case DecisionState::Unreviewed: return Words::tr("Unreviewed");
    case DecisionState::Confirmed: return Words::tr("Confirmed");
    case DecisionState::Expected: return Words::tr("Expected");
    case DecisionState::FalsePositive: return Words::tr("False positive");
    case DecisionState::SecondLook: return Words::tr("Second look");
    }
    return {};
}

QString wordFor(Outcome outcome) {
    switch (outcome) {
    case Outcome::Pass: return Words::tr("Pass");
    case Outcome::Review: return Words::tr("Review", "outcome");
    case Outcome::Malicious: return Words::tr("Malicious");
    }
    return {};
}

QString wordFor(FileStatus status) {
    switch (status) {
    case FileStatus::Analysed: return Words::tr("Analysed");
    case FileStatus::Partial: return Words::tr("Partly analysed");
    case FileStatus::Unread: return Words::tr("Not analysed");
    case FileStatus::Asset: return Words::tr("Asset");
    }
    return {};
}

QString placeOf(const Location& location) {
    const QString file = shown(location.file);
    return location.line > 0 ? file + ':' + QString::number(location.line) : file;
}

QString shortPlaceOf(const Location& location) {
    return placeOf(location).section('/', -1);
}

} // namespace assayer::views
