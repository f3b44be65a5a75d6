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
    if (job_) {
        *job_ = true;
        job_.reset();
    }
}

} // namespace chainfall
