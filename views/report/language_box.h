#pragma once

#include <QComboBox>

#include <string>

class QSettings;

namespace assayer::views {

/// Offers each language that Assayer speaks under its own name. It starts at the window's.
class LanguageBox : public QComboBox {
    Q_OBJECT

public:
    LanguageBox();

    std::string code() const;
    /// A code that is not on offer changes nothing.
    void setCode(const std::string& code);
};

/// The choice of a page's language, which is apart from the window's.
class PageLanguageBox : public LanguageBox {
    Q_OBJECT

public:
    PageLanguageBox();

    /// Takes the last choice from the settings, and stores each new one. The settings must outlive the box.
    void rememberIn(QSettings& settings);
};

} // namespace assayer::views
