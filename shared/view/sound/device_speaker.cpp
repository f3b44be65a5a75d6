#include "view/sound/device_speaker.h"

#include "view/sound/output.h"

#include <QDeadlineTimer>
#include <QThread>

#include <cstdio>
#include <cstdlib>
#include <utility>

namespace chainfall {

class DeviceSpeaker::Thread : public QThread {
public:
    Thread()
    {
        setObjectName("sound");
        mailbox_.moveToThread(this);
        start(QThread::TimeCriticalPriority);
    }

    /// Runs `change(sound::Output&)` on the thread.
    template <typename Change>
    void post(Change change)
    {
        QMetaObject::invokeMethod(&mailbox_, [this, change] {
            change(*output_);
            output_->wake();
        });
    }

private:
    void run() override
    {
        output_ = std::make_unique<sound::Output>();
        exec();
        output_.reset();
    }

    QObject mailbox_;
    std::unique_ptr<sound::Output> output_;
};

DeviceSpeaker::DeviceSpeaker() : thread_(std::make_unique<Thread>()) { }

DeviceSpeaker::~DeviceSpeaker()
{
    thread_->quit();
    if (thread_->wait(QDeadlineTimer(std::chrono::seconds(2)))) {
        return;
    }
    // The thread is stuck inside the audio backend, and the backend's own clean-up at exit would
    // stick too. So the thread is left behind, and once main has returned that clean-up is skipped.
    qWarning("The sound system does not answer.");
    [[maybe_unused]] const Thread* leftBehind = thread_.release();
    std::atexit([] {
        std::fflush(nullptr);
        std::_Exit(EXIT_FAILURE);
    });
}

void DeviceSpeaker::play(const Cue& cue)
{
    // An effect that had to wait for a device is dropped: late, it would only confuse.
    const QDeadlineTimer stale(std::chrono::milliseconds(250));
    thread_->post([cue, stale](sound::Output& output) {
        if (output.hasDevice() && !stale.hasExpired()) {
            output.mixer().play(cue);
        }
    });
}

void DeviceSpeaker::setMusic(Music music)
{
    if (std::exchange(music_, music) != music) {
        thread_->post([music](sound::Output& output) { output.mixer().setMusic(music); });
    }
}

void DeviceSpeaker::setHurry(bool hurry)
{
    if (std::exchange(hurry_, hurry) != hurry) {
        thread_->post([hurry](sound::Output& output) { output.mixer().setHurry(hurry); });
    }
}

void DeviceSpeaker::setVolumes(const Volumes& volumes)
{
    if (std::exchange(volumes_, volumes) != volumes) {
        thread_->post([volumes](sound::Output& output) { output.mixer().setVolumes(volumes); });
    }
}

} // namespace chainfall
