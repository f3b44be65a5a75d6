#pragma once

#include "editor/panels/form.h"

namespace chainfall::editor {

class PackForm : public Form {
    Q_OBJECT

public:
    PackForm(Document& document, QWidget* parent);
};

} // namespace chainfall::editor
