#include "app/gui/settings_dialog.h"

#include "core/audit/audit.h"
#include "core/scan/pipeline.h"
#include "views/report/language_box.h"
#include "views/theme/form_dialog.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace assayer::gui {

using namespace views;

namespace {

struct Settings {
    Q_DECLARE_TR_FUNCTIONS(Settings)
};

void addField(QVBoxLayout& column, const QString& label, const QString& name, QWidget* field) {
    column.addSpacing(space::s);
    column.addWidget(makeLabel(label, TextRole::Section));
    column.addWidget(named(field, name, label));
}

SettingsPage generalPage(const std::shared_ptr<Preferences>& preferences) {
    auto* reviewer = new QLineEdit(preferences->reviewer);
    reviewer->setPlaceholderText(toQString(audit::defaultReviewer()));
    auto* theme = new QComboBox;
    theme->addItems({Settings::tr("Follow the system"), Settings::tr("Light"), Settings::tr("Dark")});
    theme->setCurrentIndex(static_cast<int>(preferences->theme));
    auto* language = new LanguageBox;
    language->insertItem(0, Settings::tr("Follow the system"), QString());
    language->setCurrentIndex(0);
    language->setCode(preferences->language);
    auto* size = new QSpinBox;
    size->setRange(Preferences::smallestFont, Preferences::largestFont);
    size->setValue(preferences->fontSize);

    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page, space::m, space::xs);
    addField(*column, Settings::tr("Your name as a reviewer"), "reviewerName", reviewer);
    column->addWidget(makeParagraph(
        Settings::tr("It stands beside your decisions, and on the page when you sign. Earlier decisions keep the name "
                     "under which they were made."),
        TextRole::Small));
    addField(*column, Settings::tr("Theme"), "theme", theme);
    addField(*column, Settings::tr("Font size in points"), "fontSize", size);
    addField(*column, Settings::tr("Language"), "language", language);
    column->addWidget(makeParagraph(Settings::tr("It applies when Assayer next starts. Translations, also of "
                                                 "findings and lessons, were made by a language model."),
                                    TextRole::Small));
    column->addStretch();
    return {page, [=] {
                preferences->reviewer = reviewer->text().trimmed();
                preferences->theme = static_cast<ThemeChoice>(theme->currentIndex());
                preferences->language = language->code();
                preferences->fontSize = size->value();
            }};
}

QListWidget* addPathList(Workbench& workbench, QVBoxLayout& column, const QString& label, const QString& name,
                         const QString& filter, const std::vector<std::string>& paths) {
    auto* list = new QListWidget;
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFixedHeight(5 * list->fontMetrics().height());
    for (const std::string& path : paths) {
        list->addItem(toQString(path));
    }
    addField(column, label, name, list);

    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    for (const auto kind : {FileQuestion::Kind::Open, FileQuestion::Kind::Folder}) {
        QPushButton* add = kind == FileQuestion::Kind::Open
                               ? makeButton(Settings::tr("Add a file…"), name + "AddFile")
                               : makeButton(Settings::tr("Add a folder…"), name + "AddFolder");
        QObject::connect(add, &QPushButton::clicked, list, [=, &workbench] {
            workbench.chooseFile({kind, label, filter}, [list = QPointer(list)](const QString& path) {
                if (list) {
                    list->addItem(path);
                }
            });
        });
        row->addWidget(add);
    }
    QPushButton* remove = makeButton(Settings::tr("Remove"), name + "Remove");
    remove->setEnabled(false);
    QObject::connect(list, &QListWidget::currentRowChanged, remove, [remove](int at) { remove->setEnabled(at >= 0); });
    QObject::connect(remove, &QPushButton::clicked, list, [list] { delete list->currentItem(); });
    row->addWidget(remove);
    row->addStretch();
    column.addLayout(row);
    return list;
}

std::vector<std::string> pathsIn(const QListWidget& list) {
    std::vector<std::string> paths;
    paths.reserve(list.count());
    for (int row = 0; row < list.count(); ++row) {
        paths.push_back(list.item(row)->text().toStdString());
    }
    return paths;
}

SettingsPage rulesPage(Workbench& workbench, const std::shared_ptr<Preferences>& preferences) {
    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page, space::m, space::xs);
    column->addWidget(makeParagraph(
        Settings::tr(
            "These add to the built-in analysis in each new scan. Audit ▸ Rescan applies them to the open audit."),
        TextRole::Muted));
    QListWidget* rules = addPathList(workbench, *column, Settings::tr("Extra rules"), "extraRules",
                                     Settings::tr("Rules (*.yaml *.yml *.yar *.yara)"), preferences->options.rules);
    QListWidget* models = addPathList(workbench, *column, Settings::tr("Extra flow models"), "flowModels",
                                      Settings::tr("Flow models (*.yaml *.yml)"), preferences->options.flowModels);
    column->addStretch();
    return {page, [=] {
                const scan::Options options{pathsIn(*rules), pathsIn(*models)};
                if (options != preferences->options) {
                    const scan::Pipeline refusesBrokenFiles(options);
                    preferences->options = options;
                }
            }};
}

} // namespace

void openSettings(Workbench& workbench, const SettingsPages& addedPages, const QString& title,
                  std::function<void(const Preferences&)> apply) {
    const auto preferences = std::make_shared<Preferences>(Preferences::load(workbench.settings()));
    SettingsPages pages{{Settings::tr("General"), [&] { return generalPage(preferences); }},
                        {Settings::tr("Rules"), [&] { return rulesPage(workbench, preferences); }}};
    pages.insert(pages.end(), addedPages.begin(), addedPages.end());

    auto* dialog = new FormDialog(workbench.widget(), "settingsDialog", Settings::tr("Settings"), Settings::tr("Save"));
    dialog->setMinimumWidth(560);
    auto* tabs = named(new QTabWidget, "settingsPages", Settings::tr("Settings"));
    dialog->form().addRow(tabs);
    std::vector<std::function<void()>> savers;
    for (const auto& [name, make] : pages) {
        const SettingsPage page = make();
        savers.push_back(page.save);
        tabs->addTab(page.widget, name);
        if (name == title) {
            tabs->setCurrentWidget(page.widget);
        }
    }
    dialog->onAccept([tabs, savers, preferences, apply = std::move(apply)] {
        for (int index = 0; const auto& save : savers) {
            tabs->setCurrentIndex(index++);
            save();
        }
        apply(*preferences);
    });
    tabs->setFocus();
    dialog->open();
}

} // namespace assayer::gui
