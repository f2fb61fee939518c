#include "views/engines/job.h"

#include "views/session/session.h"
#include "views/theme/words.h"

#include <QThread>

namespace assayer::views {

Job::Job(Session& session, Work work, QObject* parent) : QObject(parent) {
    thread_.reset(QThread::create([this, &session, work = std::move(work)] {
        try {
            sequel_ = work(stop_.get_token());
        } catch (const std::exception& error) {
            sequel_ = [&session, message = shown(error.what())] { session.fail(message); };
        }
    }));
    connect(&session, &Session::switched, this, &Job::cancel);
    connect(&session, &Session::scanChanged, this, [this, &session, version = session.state()->newest().info.sha256] {
        if (session.isOpen() && session.state()->newest().info.sha256 != version) {
            cancel();
        }
    });
    connect(thread_.get(), &QThread::finished, this, [this, &session] {
        deleteLater();
        if (stop_.stop_requested()) {
            session.tell(tr("Cancelled. Nothing was stored."));
        } else {
            sequel_();
        }
    });
    thread_->start();
}

Job::~Job() {
    cancel();
    thread_->wait();
}

} // namespace assayer::views
