#pragma once

#include <QAbstractScrollArea>

namespace assayer::views {

/// Bytes in hexadecimal, sixteen to a row, with their printable characters.
class HexView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The bytes must outlive the view.
    explicit HexView(std::string_view bytes, QWidget* parent = nullptr);

    QString rowText(int row) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int rowCount() const;
    void updateRanges();

    std::string_view bytes_;
};

} // namespace assayer::views
