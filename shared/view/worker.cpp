#include "view/worker.h"

namespace chainfall {

Worker::Worker(QObject* parent) : QObject(parent)
{
    pool_.setMaxThreadCount(1);
}

Worker::~Worker()
{
    cancel();
    pool_.waitForDone();
}

void Worker::cancel()
{
    for (const auto& job : std::exchange(jobs_, {})) {
        *job = true;
    }
}

} // namespace chainfall
