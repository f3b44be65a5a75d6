#pragma once

#include <QtGlobal>

#include <limits>

#ifdef __GLIBC__
#include <pthread.h>

namespace chainfall::test {

/// While it lives, no thread can be started: there is no room for the stack that each would get.
class NoThreads {
public:
    NoThreads()
    {
        pthread_getattr_default_np(&attributes_);
        pthread_attr_getstacksize(&attributes_, &usualSize_);
        setStackSize(std::numeric_limits<std::size_t>::max() / 2);
    }
    ~NoThreads()
    {
        setStackSize(usualSize_);
        pthread_attr_destroy(&attributes_);
    }
    Q_DISABLE_COPY_MOVE(NoThreads)

private:
    void setStackSize(std::size_t size)
    {
        pthread_attr_setstacksize(&attributes_, size);
        pthread_setattr_default_np(&attributes_);
    }

    pthread_attr_t attributes_{};
    std::size_t usualSize_ = 0;
};

} // namespace chainfall::test
#endif
