#pragma once

#include "tests/support/bundles.h"

#include <QStringList>

class QAbstractItemView;

namespace assayer::audit {
struct Item;
struct State;
} // namespace assayer::audit

namespace assayer::test {

/// What a screen reader would say for each row that is not folded away.
QStringList rowsOf(const QAbstractItemView& view);
/// Clicks the first row that says this. Throws where there is none.
void clickRow(QAbstractItemView& view, const QString& text, Qt::KeyboardModifiers modifiers = {});

/// The best-ranked finding that starts on the line. Throws where there is none.
const audit::Item& itemAt(const audit::State& state, std::string_view file, int line);

/// A skill whose findings are two groups of remote installers: one at lines 8, 9 and 10 of SKILL.md, and one at line
/// 2 of setup.sh.
Files installerSkill(const std::string& name = "installers");

} // namespace assayer::test
