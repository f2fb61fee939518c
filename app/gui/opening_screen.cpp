#include "app/gui/opening_screen.h"

#include "app/gui/messages.h"
#include "views/session/opener.h"

#include <QPushButton>
#include <QStatusBar>

namespace assayer::gui {

using views::Opener;

OpeningScreen::OpeningScreen(Opener& opener, QStatusBar& statusBar) : EmptyState("search", {}, {}) {
    setObjectName("openingScreen");
    const auto cancel = [&opener] { opener.cancel(); };
    connect(addButton(tr("Cancel"), "cancelOpening"), &QPushButton::clicked, this, cancel);
    auto* job = new JobIndicator({}, cancel);
    job->setObjectName("openingJob");
    statusBar.insertPermanentWidget(0, job);

    const auto follow = [this, job, &opener] {
        const QString text = tr("Scanning %1").arg(opener.subject().value_or(QString()));
        setText(text, tr("The bundle is only read. Nothing in it is run."));
        job->setProgress(text, 0, 0);
        job->setVisible(opener.subject().has_value());
    };
    connect(&opener, &Opener::started, this, follow);
    connect(&opener, &Opener::stopped, this, follow);
    connect(&opener, &Opener::progressed, job, [job](const QString& file, int number, int count) {
        job->setProgress(tr("File %1 of %2: %3").arg(number).arg(count).arg(file), number, count);
    });
    connect(&opener, &Opener::downloaded, job, [this, job](qint64 bytes) {
        job->setProgress(tr("Downloaded: %1").arg(locale().formattedDataSize(bytes, 1)), 0, 0);
    });
    follow();
}

} // namespace assayer::gui
