#include "editor/actions/make_action.h"
#include "editor/actions/menus.h"
#include "editor/dialogs/messages.h"
#include "formats/files.h"
#include "formats/pack_texts.h"

#include <QDir>

namespace chainfall::editor {
namespace {

struct FileActions {
    Q_DECLARE_TR_FUNCTIONS(FileActions)
};

QString titleOfBundled(const QString& path)
{
    Pack pack = loadPack(path).pack.value_or(Pack());
    translateBundled(pack);
    return QString::fromStdString(pack.info.title);
}

/// A submenu of files, listed anew whenever it opens.
void addFileList(QMenu& menu, const char* name, const QString& title, PackFile& file,
                 const std::function<QStringList()>& paths)
{
    QMenu* list = menu.addMenu(title);
    list->setObjectName(QLatin1String(name));
    QObject::connect(&menu, &QMenu::aboutToShow, list,
                     [list, paths] { list->setEnabled(!paths().isEmpty()); });
    QObject::connect(list, &QMenu::aboutToShow, list, [list, paths, &file] {
        list->clear();
        for (const QString& path : paths()) {
            const QString text =
                isBundled(path) ? titleOfBundled(path) : QDir::toNativeSeparators(path);
            list->addAction(plainMenuText(text), &file, [&file, path] { file.open(path); });
        }
    });
}

void addExportMenu(QMenu& menu, PackFile& file)
{
    QMenu* formats = menu.addMenu(FileActions::tr("&Export"));
    formats->setObjectName(QLatin1String("export"));
    addTo(*formats, {"exportPanelAttack", FileActions::tr("To &Panel Attack…")},
          [&file] { file.exportAs(PackFormat::PanelAttack); });
    addTo(*formats, {"exportBlockAttack", FileActions::tr("To &Block Attack…")},
          [&file] { file.exportAs(PackFormat::BlockAttack); });
    formats->addSeparator();
    addTo(*formats, {"exportSheet", FileActions::tr("As a &Contact Sheet…")},
          [&file] { file.exporter().exportContactSheet(); });
    addTo(*formats, {"exportPages", FileActions::tr("As P&rintable Pages…")},
          [&file] { file.exporter().exportPages(); });
}

} // namespace

void addFileActions(QMenu& menu, QToolBar& toolBar, PackFile& file, const Preferences& preferences,
                    const Launcher& launcher)
{
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& act) {
        QAction* action = addTo(menu, spec, act);
        if (spec.icon) {
            addIconOnly(toolBar, action);
        }
    };
    add({"new", FileActions::tr("&New Pack"), {QKeySequence::New}, "new"},
        [&file] { file.startNew(); });
    add({"newWindow", FileActions::tr("New &Window"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
        [launcher] { launcher(QStringLiteral("chainfall-editor"), {}); });
    add({"open", FileActions::tr("&Open…"), {QKeySequence::Open}, "open"},
        [&file] { file.chooseAndOpen(); });
    addFileList(menu, "recent", FileActions::tr("Open &Recent"), file,
                [&preferences] { return preferences.recentFiles(); });
    addFileList(menu, "bundled", FileActions::tr("Open a &Copy of"), file,
                [] { return packFilesIn(bundledPacksFolder()); });
    menu.addSeparator();
    add({"save", FileActions::tr("&Save"), {QKeySequence::Save}, "save"}, [&file] { file.save(); });
    add({"saveAs", FileActions::tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
        [&file] { file.saveAs(); });
    add({"share",
         FileActions::tr("Share &Level…"),
         {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
         "share",
         FileActions::tr("A code or a picture that holds this level")},
        [&file] { file.exporter().share(); });
    addExportMenu(menu, file);
    add({"install",
         FileActions::tr("&Install in Game"),
         {Qt::CTRL | Qt::Key_I},
         nullptr,
         FileActions::tr("Put this pack in the game's list of packs")},
        [&file] { file.install(); });
    menu.addSeparator();
    add({"quit", FileActions::tr("&Quit"), {Qt::CTRL | Qt::Key_Q, QKeySequence::Close}},
        [&toolBar] { toolBar.parentWidget()->close(); });
    toolBar.addSeparator();
}

} // namespace chainfall::editor
