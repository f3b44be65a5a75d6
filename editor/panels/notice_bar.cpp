#include "editor/panels/notice_bar.h"

#include "editor/dialogs/messages.h"
#include "view/access/announce.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace chainfall::editor {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), label_(plainLabel())
{
    QPalette warning = palette();
    warning.setColor(QPalette::Window, 0xffe9a8);
    warning.setColor(QPalette::WindowText, 0x3a2a00);
    setPalette(warning);
    setAutoFillBackground(true);
    (new QHBoxLayout(this))->addWidget(label_, 1);
    hide();
}

void NoticeBar::addChoice(const char* name, const QString& text, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1String(name));
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, act);
}

void NoticeBar::say(const QString& message)
{
    if (isHidden() || message != label_->text()) {
        announce(*this, message);
    }
    label_->setText(message);
    setVisible(!message.isEmpty());
}

} // namespace chainfall::editor
