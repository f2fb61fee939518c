#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QVBoxLayout;

namespace assayer::training {
struct Grade;
struct Record;
} // namespace assayer::training

namespace assayer::views {

class Trainer;

/// How a finished lesson, drill or final test went, and what to try next.
class ResultPage : public QWidget {
    Q_OBJECT

public:
    explicit ResultPage(Trainer& trainer);

signals:
    void exportWanted();

private:
    void showTest();
    QWidget* makeLastWords(const std::vector<training::Record>& records);
    /// Adds a button. The row's first is the primary one, and gets the focus.
    void offer(QHBoxLayout& row, const QString& text, const QString& name, std::function<void()> run);
    void rebuild();
    QWidget* makeSummary();
    QLayout* makeNextSteps();
    QWidget* makeCategories() const;
    QWidget* makeGrade(const training::Grade& grade);

    Trainer& trainer_;
    QVBoxLayout* column_;
};

} // namespace assayer::views
