#include "view/worker.h"

#include <QCoreApplication>

#include <system_error>

namespace chainfall {
namespace {

struct Workers {
    Q_DECLARE_TR_FUNCTIONS(Workers)
};

} // namespace

QString causeOfFailure(const std::exception_ptr& failure)
{
    try {
        std::rethrow_exception(failure);
    } catch (const std::bad_alloc&) {
        return Workers::tr("there is not enough memory");
    } catch (const std::system_error& error) {
        return error.code() == std::errc::resource_unavailable_try_again
                   ? Workers::tr("no more threads can be started")
                   : QString::fromLocal8Bit(error.what());
    } catch (const std::exception& error) {
        return QString::fromLocal8Bit(error.what());
    } catch (...) {
        return Workers::tr("an unknown error");
    }
}

struct Worker::Job {
    std::function<Delivery(const Cancelled&)> work;
    Failed failed;
    Cancelled cancelled = false;
    bool isDone = false;
    Delivery delivery;
    std::exception_ptr failure;
};

Worker::Worker(QObject* parent) : QObject(parent) { }

Worker::~Worker()
{
    stop();
}

void Worker::stop()
{
    cancel();
    {
        const std::scoped_lock lock(mutex_);
        isEnding_ = true;
    }
    wakeUp_.notify_one();
    if (thread_.joinable()) {
        thread_.join();
    }
    isEnding_ = false;
}

void Worker::finish(std::chrono::milliseconds most)
{
    const auto deadline = std::chrono::steady_clock::now() + most;
    while (!jobs_.empty()) {
        const std::shared_ptr<Job> job = jobs_.front();
        if (std::unique_lock lock(mutex_);
            !jobDone_.wait_until(lock, deadline, [&] { return job->isDone; })) {
            return;
        }
        deliver(job);
    }
}

void Worker::cutShort()
{
    for (const auto& job : jobs_) {
        job->cancelled = true;
    }
    finish(std::chrono::minutes(1));
}

void Worker::cancel()
{
    for (const auto& job : std::exchange(jobs_, {})) {
        job->cancelled = true;
    }
    const std::scoped_lock lock(mutex_);
    waiting_.clear();
}

void Worker::add(std::function<Delivery(const Cancelled&)> work, Failed failed)
{
    const auto job = jobs_.emplace_back(std::make_shared<Job>());
    job->work = std::move(work);
    job->failed = std::move(failed);
    try {
        if (!thread_.joinable()) {
            thread_ = std::thread(&Worker::serve, this);
        }
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(job);
    } catch (...) {
        job->failure = std::current_exception();
        return handBack(job);
    }
    wakeUp_.notify_one();
}

void Worker::serve()
{
    while (const std::shared_ptr<Job> job = nextJob()) {
        try {
            job->delivery = std::exchange(job->work, {})(job->cancelled);
        } catch (...) {
            job->failure = std::current_exception();
        }
        handBack(job);
    }
}

/// Waits for one. Null when the worker ends.
std::shared_ptr<Worker::Job> Worker::nextJob()
{
    std::unique_lock lock(mutex_);
    wakeUp_.wait(lock, [this] { return isEnding_ || !waiting_.empty(); });
    if (isEnding_) {
        return nullptr;
    }
    std::shared_ptr<Job> job = std::move(waiting_.front());
    waiting_.pop_front();
    return job;
}

/// Even the news needs a little memory, which another thread's job may hold for a moment.
void Worker::handBack(const std::shared_ptr<Job>& job)
{
    {
        const std::scoped_lock lock(mutex_);
        job->isDone = true;
    }
    jobDone_.notify_one();
    while (!job->cancelled) {
        try {
            QMetaObject::invokeMethod(
                this, [this, job] { deliver(job); }, Qt::QueuedConnection);
            return;
        } catch (const std::bad_alloc&) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }
}

void Worker::deliver(const std::shared_ptr<Job>& job)
{
    if (std::erase(jobs_, job) == 0) {
        return; // It was cancelled, or finish() has delivered it.
    }
    if (!job->failure) {
        job->delivery();
    } else if (job->failed) {
        job->failed(causeOfFailure(job->failure));
    }
}

} // namespace chainfall
