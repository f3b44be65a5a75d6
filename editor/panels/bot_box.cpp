#include "editor/panels/bot_box.h"

#include <QGridLayout>
#include <QPushButton>

namespace chainfall::editor {

BotBox::BotBox(Document& document, QWidget* parent)
    : QWidget(parent)
    , document_(document)
    , plot_(new BotPlot(this))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(plot_, 0, 0, 1, 3);
    grid->setRowStretch(0, 1);
    for (const auto& [name, text] :
         {std::pair("limitEasy", tr("Easy")), std::pair("limitMedium", tr("Medium")),
          std::pair("limitHard", tr("Hard"))}) {
        const auto index = static_cast<int>(buttons_.size());
        auto* button = new QPushButton(text);
        button->setObjectName(QLatin1String(name));
        connect(button, &QAbstractButton::clicked, this, [this, index] {
            const solver::LimitAndPar setting =
                *report_.settingFor(static_cast<solver::Challenge>(index));
            setLimit(setting.limit, setting.par);
        });
        grid->addWidget(button, 1, index);
        buttons_ << button;
    }
    connect(plot_, &BotPlot::picked, this, [this](int limit) {
        const std::optional<int> par = document_.level().par;
        setLimit(limit, par ? std::optional(std::min(*par, limit)) : std::nullopt);
    });
}

void BotBox::setReport(const solver::BotReport& report)
{
    report_ = report;
    plot_->setReport(report, document_.level().limits.moves);
    for (int index = 0; index < buttons_.size(); ++index) {
        const auto challenge = static_cast<solver::Challenge>(index);
        const std::optional<solver::LimitAndPar> setting = report.settingFor(challenge);
        buttons_[index]->setEnabled(setting.has_value());
        buttons_[index]->setToolTip(
            setting ? tr("Set the limit to %1 and par to %2. Greedy and Planner then win %3% of "
                         "their games.")
                          .arg(setting->limit)
                          .arg(setting->par)
                          .arg(solver::percentWonAt(challenge))
                    : tr("The bots do not win often enough within %n move(s).", nullptr,
                         report.mostMoves));
    }
}

void BotBox::setLimit(int limit, std::optional<int> par)
{
    document_.editLevel(tr("Set move limit"), [&](Level& level) {
        level.limits.moves = limit;
        level.par = par;
    });
}

} // namespace chainfall::editor
