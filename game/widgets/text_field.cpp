#include "game/widgets/text_field.h"

namespace chainfall::game {

TextField::TextField(QWidget* parent, const char* name, const QString& label, int longest)
    : QLineEdit(parent)
{
    setObjectName(QLatin1String(name));
    setAccessibleName(label);
    setMaxLength(longest);
}

void TextField::placeOn(const Page& page, const QRectF& box)
{
    page.place(*this, box);
    setFont(TextStyle{.size = qRound(20 * page.unit)}.font());
    setStyleSheet(QStringLiteral("QLineEdit { background: %1; color: %2; "
                                 "selection-background-color: %3; border: 2px solid %4; "
                                 "border-radius: 8px; padding: 0 10px }"
                                 "QLineEdit:focus { border-color: %5 }")
                      .arg(theme().well.name(), theme().text.name(), theme().accent.name(),
                           theme().frame.name(), theme().gold.name()));
}

} // namespace chainfall::game
