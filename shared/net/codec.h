#pragma once

// What travels between two programs is one of a variant's types, written as a CBOR list: the
// type's position in the variant, and then its `fields()`.

#include <QCborArray>

#include <optional>
#include <tuple>
#include <variant>

namespace chainfall::net {

/// No frame, note or announcement is larger.
inline constexpr int largestFrame = 1024;

namespace codec {

inline bool take(const QCborValue& value, int& field)
{
    if (!value.isInteger()) {
        return false;
    }
    field = static_cast<int>(value.toInteger());
    return value.toInteger() == field;
}

inline bool take(const QCborValue& value, bool& field)
{
    field = value.toBool();
    return value.isBool();
}

inline bool take(const QCborValue& value, QString& field)
{
    field = value.toString();
    return value.isString();
}

inline bool take(const QCborValue& value, QByteArray& field)
{
    field = value.toByteArray();
    return value.isByteArray();
}

template <typename Variant, std::size_t Index = 0>
std::optional<Variant> fromList(const QCborArray& list)
{
    if constexpr (Index == std::variant_size_v<Variant>) {
        return std::nullopt;
    } else {
        if (list.first() != QCborValue(static_cast<int>(Index))) {
            return fromList<Variant, Index + 1>(list);
        }
        std::variant_alternative_t<Index, Variant> one;
        qsizetype place = 0;
        const bool isWhole = std::apply(
            [&](auto&... field) { return (take(list.at(++place), field) && ...); }, one.fields());
        return isWhole ? std::optional<Variant>(std::move(one)) : std::nullopt;
    }
}

} // namespace codec

template <typename Variant>
QByteArray encode(Variant value)
{
    QCborArray list{static_cast<int>(value.index())};
    const auto append = [&](const auto&... field) { (list.append(field), ...); };
    std::visit([&](auto& one) { std::apply(append, one.fields()); }, value);
    return list.toCborValue().toCbor();
}

/// Nothing unless every field is there, with its type. Further fields are passed over.
template <typename Variant>
std::optional<Variant> decode(const QByteArray& bytes)
{
    if (bytes.size() > largestFrame) {
        return std::nullopt;
    }
    QCborParserError fault;
    const QCborArray list = QCborValue::fromCbor(bytes, &fault).toArray();
    if (fault.error != QCborError::NoError || list.isEmpty()) {
        return std::nullopt;
    }
    return codec::fromList<Variant>(list);
}

} // namespace chainfall::net
