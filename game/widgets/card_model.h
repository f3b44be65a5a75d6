#pragma once

#include <QAbstractListModel>

#include <functional>

namespace chainfall::game {

/// All that Qt and a screen reader need to know of a list's cards: their number and their texts.
class CardModel : public QAbstractListModel {
public:
    CardModel(std::function<QString(int)> name, QObject* parent)
        : QAbstractListModel(parent)
        , name_(std::move(name))
    {
    }

    void setDescriber(std::function<QString(int)> describe) { describe_ = std::move(describe); }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid()) {
            return {};
        }
        if (role == Qt::AccessibleDescriptionRole && describe_) {
            return describe_(index.row());
        }
        return role == Qt::AccessibleTextRole ? name_(index.row()) : QVariant();
    }

    void setCount(int count)
    {
        if (count > count_) {
            beginInsertRows({}, count_, count - 1);
            count_ = count;
            endInsertRows();
        } else if (count < count_) {
            beginResetModel();
            count_ = count;
            endResetModel();
        }
        if (count > 0) {
            emit dataChanged(index(0), index(count - 1));
        }
    }

private:
    std::function<QString(int)> name_;
    std::function<QString(int)> describe_;
    int count_ = 0;
};

} // namespace chainfall::game
