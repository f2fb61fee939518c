#pragma once

#include <QWidget>

class QVBoxLayout;

namespace assayer::training {
struct Grade;
}

namespace assayer::views {

class Trainer;

/// How a finished lesson went, and what to try next.
class ResultPage : public QWidget {
    Q_OBJECT

public:
    explicit ResultPage(Trainer& trainer);

private:
    void rebuild();
    QWidget* makeSummary();
    QLayout* makeNextSteps();
    QWidget* makeCategories() const;
    QWidget* makeGrade(const training::Grade& grade);

    Trainer& trainer_;
    QVBoxLayout* column_;
};

} // namespace assayer::views
