#include "editor/dialogs/unique_dialog.h"

#include "editor/suggestions/gallery.h"

#include <QVBoxLayout>

namespace chainfall::editor {

UniqueDialog::UniqueDialog(Document& document, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Make Unique"));
    resize(400, 480);
    auto* gallery = new Gallery(document, this);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(gallery);
    connect(gallery, &Gallery::applied, this, &QDialog::accept);
    gallery->seek({.want = solver::Want::Unique});
}

} // namespace chainfall::editor
