#include "editor/panels/pack_form.h"

namespace chainfall::editor {

PackForm::PackForm(Document& document, QWidget* parent) : Form(parent)
{
    const auto bind = [&document](std::string PackInfo::*text) {
        return Binding<QString>{
            [&document, text] { return QString::fromStdString(document.info().*text); },
            [&document, text](const QString& value, const QString& name, Gesture gesture) {
                return document.editInfo(
                    name, [&](PackInfo& info) { info.*text = value.toStdString(); }, gesture);
            },
        };
    };
    addText({"pack.title", tr("Pack title")}, bind(&PackInfo::title));
    addText({"pack.author", tr("Author")}, bind(&PackInfo::author));
    addLongText({"pack.description", tr("Description")}, bind(&PackInfo::description));
    addText({"pack.id", tr("Pack id"),
             tr("Players' progress is kept under this name. Change it only for a new pack.")},
            bind(&PackInfo::id));
    connect(&document, &Document::infoChanged, this, &Form::refresh);
    refresh();
}

} // namespace chainfall::editor
