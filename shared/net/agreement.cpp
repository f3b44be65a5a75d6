#include "net/agreement.h"

#include "model/validate.h"
#include "net/parting.h"
#include "net/plain_name.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace chainfall::net {
namespace {

constexpr Range gameChangeCounts{0, 1'000'000'000};

QByteArray hashOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace

Agreement::Agreement(Wish own, Send send, std::function<QByteArray()> secret)
    : send_(std::move(send))
    , makeSecret_(std::move(secret))
    , own_(std::move(own))
{
    own_.name = plainName(own_.name);
}

void Agreement::meet(int side)
{
    side_ = side;
    change(own_);
}

void Agreement::chooseTempo(int tempo)
{
    change({own_.name, tempo, own_.isRace, own_.gameChanges});
}

void Agreement::chooseGame(bool isRace)
{
    change({own_.name, own_.tempo, isRace, own_.gameChanges + 1});
}

void Agreement::setReady(bool isReady)
{
    change({own_.name, own_.tempo, own_.isRace, own_.gameChanges, isReady});
}

void Agreement::change(const Wish& wish)
{
    if (isBound()) {
        return;
    }
    own_ = wish;
    if (side_) {
        ++wishesSent_;
        send_(own_);
        offerIfReady();
    }
}

bool Agreement::areBothReady() const
{
    return own_.isReady && rival_ && rival_->isReady && rival_->isRace == own_.isRace;
}

void Agreement::offerIfReady()
{
    if (side_ == 0 && areBothReady()) {
        secret_ = makeSecret_();
        send_(Offer{wishesSeen_, hashOf(secret_)});
    }
}

void Agreement::take(const Wish& wish)
{
    insist(ranges::tempo.contains(wish.tempo) && gameChangeCounts.contains(wish.gameChanges));
    insist(side_ == 0 || !isBound());
    secret_.clear(); // An offer that crossed this wish is passed over.
    ++wishesSeen_;
    rival_ = wish;
    rival_->name = plainName(wish.name);

    const bool prevails =
        std::pair(wish.gameChanges, side_ == 1) > std::pair(own_.gameChanges, false);
    if (prevails && wish.isRace != own_.isRace) {
        change({own_.name, own_.tempo, wish.isRace, wish.gameChanges});
    } else {
        own_.gameChanges = std::max(own_.gameChanges, wish.gameChanges);
        offerIfReady();
    }
}

void Agreement::take(const Offer& offer)
{
    insist(side_ == 1 && !isBound());
    if (offer.wishesSeen == wishesSent_) {
        insist(areBothReady());
        pledge_ = offer.pledge;
        secret_ = makeSecret_();
        send_(SeedHalf{secret_});
    }
}

Terms Agreement::take(const SeedHalf& half)
{
    insist(isBound() && half.secret.size() == secretSize);
    const bool isFirst = side_ == 0;
    if (isFirst) {
        send_(SeedHalf{secret_});
    } else {
        insist(hashOf(half.secret) == pledge_);
    }
    const QByteArray hash = hashOf(isFirst ? secret_ + half.secret : half.secret + secret_);
    secret_.clear();
    own_.isReady = false;
    rival_->isReady = false;
    return {own_.isRace,
            isFirst ? PerPlayer<int>{own_.tempo, rival_->tempo}
                    : PerPlayer<int>{rival_->tempo, own_.tempo},
            qFromBigEndian<quint64>(hash.constData())};
}

} // namespace chainfall::net
