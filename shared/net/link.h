#pragma once

#include "net/parting.h"

#include <QByteArray>

namespace chainfall::net {

/// Carries frames to the rival, in order, while it is open. What is on its way when it closes is
/// lost. It tries to open again by itself.
class Link {
public:
    class Listener {
    public:
        virtual ~Listener() = default;

        /// Both ends are told, each time that either has connected anew.
        virtual void linkOpened() = 0;
        virtual void linkClosed() = 0;
        /// It will never open.
        virtual void linkFailed(const Parting& why) = 0;
        virtual void frameCame(const QByteArray& frame) = 0;
    };

    virtual ~Link() = default;

    void setListener(Listener& listener) { listener_ = &listener; }

    virtual void send(const QByteArray& frame) = 0;
    /// A sixtieth of a second has passed.
    virtual void tick() = 0;
    /// Nothing comes through: a new connection may do better.
    virtual void redial() = 0;
    /// For good. What has been sent still goes out.
    virtual void close() = 0;

protected:
    Listener& listener() const { return *listener_; }

private:
    Listener* listener_ = nullptr;
};

} // namespace chainfall::net
