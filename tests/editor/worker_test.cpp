#include "tests/editor/store_fixture.h"
#include "tests/support/no_threads.h"
#include "view/worker.h"

#include <future>

namespace chainfall::test {
namespace {

using namespace std::chrono_literals;

class AWorker : public WithEvents {
protected:
    void give(const std::function<const char*()>& work)
    {
        worker.enqueue([work](const Worker::Cancelled&) { return work(); },
                       [this](const char* result) { news.emplace_back(result); },
                       [this](const QString& cause) { news.push_back(cause.toStdString()); });
    }
    std::vector<std::string> allNews()
    {
        EXPECT_TRUE(eventsBring([this] { return !worker.isBusy(); }));
        return news;
    }

    std::vector<std::string> news;
    Worker worker;
};

TEST_F(AWorker, TellsWhyAJobFailedAndGoesOnWithTheNext)
{
    give([]() -> const char* { throw std::bad_alloc(); });
    give([]() -> const char* {
        throw std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again));
    });
    give([]() -> const char* { throw std::length_error("too long"); });
    give([]() -> const char* { throw 1; });
    give([] { return "done"; });
    EXPECT_THAT(allNews(),
                testing::ElementsAre("there is not enough memory", "no more threads can be started",
                                     "too long", "an unknown error", "done"));
}

TEST_F(AWorker, SurvivesAFailureThatNobodyAsksAbout)
{
    worker.run([](const Worker::Cancelled&) -> int { throw std::bad_alloc(); },
               [this](int) { news.emplace_back("reported"); });
    EXPECT_THAT(allNews(), testing::IsEmpty());
}

TEST_F(AWorker, SaysNothingOfACancelledJobEvenIfItFailed)
{
    give([]() -> const char* { throw std::bad_alloc(); });
    worker.stop();
    give([] { return "next"; });
    EXPECT_THAT(allNews(), testing::ElementsAre("next"));
}

TEST_F(AWorker, FinishesWithoutAnEventLoopAndReportsEachJobOnce)
{
    give([] { return "one"; });
    give([] { return "two"; });
    worker.finish(60s);
    EXPECT_THAT(news, testing::ElementsAre("one", "two"));
    QCoreApplication::processEvents();
    EXPECT_EQ(news.size(), 2);
}

TEST_F(AWorker, WaitsNoLongerThanItIsTold)
{
    std::promise<const char*> answer;
    give([future = answer.get_future().share()] { return future.get(); });
    worker.finish(0ms);
    EXPECT_TRUE(worker.isBusy());
    answer.set_value("late");
    EXPECT_THAT(allNews(), testing::ElementsAre("late"));
}

TEST_F(AWorker, HasAJobThatIsCutShortReportWhatItHas)
{
    worker.run(
        [](const Worker::Cancelled& cancelled) {
            while (!cancelled) {
                std::this_thread::yield();
            }
            return "so far";
        },
        [this](const char* result) { news.emplace_back(result); });
    worker.cutShort();
    EXPECT_THAT(news, testing::ElementsAre("so far"));
}

#ifdef __GLIBC__
TEST_F(AWorker, FailsWithoutAThreadAndTriesAgainForTheNextJob)
{
    {
        const NoThreads none;
        give([] { return "first"; });
    }
    EXPECT_TRUE(news.empty());
    give([] { return "second"; });
    EXPECT_THAT(allNews(), testing::ElementsAre("no more threads can be started", "second"));
}
#endif

} // namespace
} // namespace chainfall::test
