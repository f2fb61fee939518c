#pragma once

#include "app/gui/workbench.h"

#include <QObject>

namespace assayer::gui {

/// Returns at once. The dialog starts in the folder that was used last.
void openFileDialog(QWidget* window, QSettings& settings, const FileQuestion& question,
                    std::function<void(const QString& path)> chosen);

/// Lets files be dropped on a window, to which it belongs.
class DropTarget : public QObject {
public:
    DropTarget(QWidget* window, std::function<void(QStringList paths)> dropped);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<void(QStringList)> dropped_;
};

} // namespace assayer::gui
