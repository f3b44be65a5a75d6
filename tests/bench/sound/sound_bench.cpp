// Records the real output through a null sink (docs/performance.md).

#include "tests/bench/sound/private_server.h"
#include "view/sound/device_speaker.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <fstream>

namespace chainfall::bench {
namespace {

constexpr int audible = 500;
std::atomic<int> warnings = 0;
bool allHeld = true;

void check(const char* what, bool held)
{
    std::printf("%-52s %s\n", what, held ? "yes" : "NO");
    allHeld = allHeld && held;
}

void report(const char* what, double value, const char* unit)
{
    std::printf("%-52s %.1f %s\n", what, value, unit);
}

double millisecondsOn(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Resident, and not shared with other programs. 0 where the system does not say.
double ownMegabytes()
{
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "RssAnon:") {
            status >> kilobytes;
        }
    }
    return kilobytes / 1024;
}

void silence(Speaker& speaker, Recorder& recorder)
{
    speaker.setVolumes({.muted = true});
    recorder.listen(200);
}

void checkEffects(Speaker& speaker, Recorder& recorder)
{
    int heard = 0;
    for (int sound = 0; sound < soundCount; ++sound) {
        silence(speaker, recorder);
        speaker.setVolumes({});
        speaker.play({static_cast<Sound>(sound)});
        heard += recorder.hears(audible, 500) ? 1 : 0;
    }
    check("Every effect sounds", heard == soundCount);
}

/// The peak of one channel in each hundredth of a second.
std::vector<int> peaksOf(const Recorder::Recording& recording, std::size_t channel)
{
    constexpr std::size_t samplesInSlice = 960;
    std::vector<int> peaks(recording.size() / samplesInSlice);
    for (std::size_t index = channel; index < peaks.size() * samplesInSlice; index += 2) {
        int& peak = peaks[index / samplesInSlice];
        peak = std::max(peak, std::abs(recording[index]));
    }
    return peaks;
}

/// For how many hundredths of a second both channels are louder than an echo.
int timeOnBothSides(Speaker& speaker, Recorder& recorder, const std::vector<float>& pans)
{
    constexpr int aboveEchoes = 4000;
    silence(speaker, recorder);
    speaker.setVolumes({});
    for (const float pan : pans) {
        recorder.listen(100);
        speaker.play({Sound::Go, 0, pan});
    }
    const Recorder::Recording recording = recorder.listen(600);
    const std::vector<int> left = peaksOf(recording, 0);
    const std::vector<int> right = peaksOf(recording, 1);
    int slices = 0;
    for (std::size_t slice = 0; slice < left.size(); ++slice) {
        slices += std::min(left[slice], right[slice]) > aboveEchoes ? 1 : 0;
    }
    return slices;
}

void checkOverlap(Speaker& speaker, Recorder& recorder)
{
    const int alone = timeOnBothSides(speaker, recorder, {1});
    const int together = timeOnBothSides(speaker, recorder, {-1, 1});
    check("One on the left and one on the right overlap", alone == 0 && together >= 15);
}

void measureGaps(Speaker& speaker, Recorder& recorder)
{
    speaker.setVolumes({});
    speaker.setMusic(Music::Action);
    recorder.listen(1000);
    const std::vector<int> peaks = peaksOf(recorder.listen(5000), 0);
    report("Gaps in 5 s of music", 10.0 * static_cast<double>(std::ranges::count(peaks, 0)), "ms");
}

void checkPeak(Speaker& speaker, Recorder& recorder)
{
    speaker.setVolumes({100, 100});
    speaker.setMusic(Music::Action);
    int peak = 1;
    for (int round = 0; round < 10; ++round) {
        for (int sound = 0; sound < soundCount; ++sound) {
            speaker.play({static_cast<Sound>(sound), round});
        }
        for (const int sample : recorder.listen(200)) {
            peak = std::max(peak, std::abs(sample));
        }
    }
    speaker.setMusic(Music::None);
    report("Peak of every effect at once, over music", 20 * std::log10(peak / 32768.0), "dB");
    check("It does not clip", peak < 32767);
}

/// From play() until the recorder has handed over the first loud sample.
void measureLatency(Speaker& speaker, Recorder& recorder, Music music, const char* what)
{
    silence(speaker, recorder);
    speaker.setMusic(music);
    speaker.setVolumes(
        {.effects = 100, .music = 5}); // Music plays, but below the level listened for.
    std::vector<double> times;
    for (int round = 0; round < 11; ++round) {
        recorder.listen(music == Music::None ? 1500 : 500); // Long enough to fall idle.
        QElapsedTimer timer;
        timer.start();
        speaker.play({Sound::Cursor});
        recorder.hears(audible, 1000);
        times.push_back(millisecondsOn(timer));
    }
    std::ranges::sort(times);
    std::printf("%-52s median %.0f ms, worst %.0f ms (target 60)\n", what, times[times.size() / 2],
                times.back());
}

void measureLoad(const char* what)
{
    constexpr int seconds = 5;
    QThread::sleep(3);
    const std::clock_t before = std::clock();
    QThread::sleep(seconds);
    report(what, 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / seconds,
           "% of a core");
}

bool musicReaches(const QString& sink)
{
    return Recorder(sink).hears(audible, 10'000);
}

void checkDevices(Speaker& speaker, PrivateServer& server)
{
    PrivateServer::addSink("second");
    PrivateServer::control({"set-default-sink", "second"});
    check("Sound follows a new default device", musicReaches("second"));

    PrivateServer::control({"unload-module", "module-null-sink"});
    QThread::sleep(2);
    speaker.play({Sound::Pop});
    PrivateServer::addSink("third");
    check("It returns after all devices were gone", musicReaches("third"));

    server.stop();
    check("It returns when the server restarts at once", server.start() && musicReaches("first"));

    server.stop();
    check("And again, to a device of the same name", server.start() && musicReaches("first"));

    server.stop();
    const int before = warnings;
    for (int round = 0; round < 100; ++round) {
        speaker.play({Sound::Pop});
        QThread::msleep(50);
    }
    check("It outlives the server, with at most 3 warnings", warnings - before <= 3);
    check("It returns after those 5 s", server.start() && musicReaches("first"));
}

void run(PrivateServer& server)
{
    const double megabytes = ownMegabytes();
    QElapsedTimer timer;
    timer.start();
    auto speaker = std::make_unique<DeviceSpeaker>();
    report("Constructor", millisecondsOn(timer), "ms");
    {
        Recorder recorder("first");
        recorder.listen(1000);
        checkEffects(*speaker, recorder);
        checkOverlap(*speaker, recorder);
        measureGaps(*speaker, recorder);
        checkPeak(*speaker, recorder);
        measureLatency(*speaker, recorder, Music::None, "Start of an effect, from idle");
        measureLatency(*speaker, recorder, Music::Menus, "Start of an effect, over music");
    }
    speaker->setVolumes({.music = 0});
    measureLoad("CPU with the music off (target 2)");
    speaker->setVolumes({});
    speaker->setMusic(Music::Action);
    speaker->setHurry(true);
    measureLoad("CPU with hurried action music");
    report("Memory gained, with the recordings", ownMegabytes() - megabytes, "MB");
    checkDevices(*speaker, server);

    timer.start();
    speaker.reset();
    report("Destructor", millisecondsOn(timer), "ms");
}

} // namespace
} // namespace chainfall::bench

int main(int argc, char** argv)
{
    using namespace chainfall::bench;
    const QCoreApplication application(argc, argv);
    if (!PrivateServer::isInstalled()) {
        std::puts("Skipped: this needs pulseaudio, pactl and parec (Debian: pulseaudio).");
        return 0;
    }
    PrivateServer server;
    if (!server.start()) {
        std::puts("Skipped: a private PulseAudio server would not start.");
        return 0;
    }
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
        ++warnings;
        std::printf("  Qt: %s\n", qPrintable(text));
    });
    run(server);
    return allHeld ? 0 : 1;
}
