#pragma once

#include <QObject>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace chainfall {

/// What went wrong, in the user's language, such as "there is not enough memory".
QString causeOfFailure(const std::exception_ptr& failure);

/// Runs one job at a time off the GUI thread. A job that was cancelled, or replaced by a newer
/// one, never reports, so a stale answer cannot be shown. Any other job either reports or fails.
class Worker : public QObject {
public:
    using Cancelled = std::atomic<bool>;
    /// Is given the causeOfFailure().
    using Failed = std::function<void(const QString& cause)>;

    explicit Worker(QObject* parent = nullptr);
    ~Worker() override;

    /// `work(const Cancelled&)` runs in the background and must own all that it uses.
    /// `report(result)` then runs on this object's thread. If the work throws, or no thread can be
    /// started for it, `failed` runs in its place. Neither runs before this call has returned.
    template <typename Work, typename Report>
    void run(Work work, Report report, const Failed& failed = {})
    {
        cancel();
        enqueue(std::move(work), std::move(report), failed);
    }

    /// The same, but after the jobs before it, and not in their place.
    template <typename Work, typename Report>
    void enqueue(Work work, Report report, const Failed& failed = {})
    {
        add([work = std::move(work), report = std::move(report)](const Cancelled& cancelled)
                -> Delivery { return [report, result = work(cancelled)] { report(result); }; },
            failed);
    }

    void cancel();
    /// Waits for the jobs, but no longer than `most`, and has those that end in time report.
    void finish(std::chrono::milliseconds most);
    /// Tells every job that it is cancelled, waits for it, and has it report what it has.
    void cutShort();
    /// Cancels, and waits until the running job has given back its memory.
    void stop();
    bool isBusy() const { return !jobs_.empty(); }

private:
    using Delivery = std::function<void()>;
    struct Job;

    void add(std::function<Delivery(const Cancelled&)> work, Failed failed);
    void serve();
    std::shared_ptr<Job> nextJob();
    void handBack(const std::shared_ptr<Job>& job);
    void deliver(const std::shared_ptr<Job>& job);

    std::vector<std::shared_ptr<Job>> jobs_; ///< Those that have yet to report.
    std::mutex mutex_; ///< For `waiting_`, `isEnding_` and whether a job is done.
    std::condition_variable wakeUp_;
    std::condition_variable jobDone_;
    std::deque<std::shared_ptr<Job>> waiting_;
    bool isEnding_ = false;
    /// Not a QThreadPool, which keeps a job for ever, and says nothing, if it gets no thread.
    std::thread thread_;
};

} // namespace chainfall
