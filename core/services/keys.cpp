#include "core/services/keys.h"

#include "core/services/http.h"

#include <qt6keychain/keychain.h>

namespace assayer::services {
namespace {

const QString wallet = QStringLiteral("Assayer");

void start(QKeychain::Job* job, const QUrl& endpoint, QObject* context, KeyHandler done) {
    job->setKey(originOf(endpoint));
    job->setInsecureFallback(false);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done = std::move(done)] {
        const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
        const bool failed = job->error() != QKeychain::NoError && job->error() != QKeychain::EntryNotFound;
        done(reading ? reading->textData() : QString(),
             failed ? Services::tr("The system's keychain could not be used: %1").arg(job->errorString()) : QString());
    });
    job->start();
}

} // namespace

void readKey(const QUrl& endpoint, QObject* context, KeyHandler done) {
    start(new QKeychain::ReadPasswordJob(wallet), endpoint, context, std::move(done));
}

void storeKey(const QUrl& endpoint, const QString& key, QObject* context, KeyHandler done) {
    if (key.isEmpty()) {
        start(new QKeychain::DeletePasswordJob(wallet), endpoint, context, std::move(done));
        return;
    }
    auto* job = new QKeychain::WritePasswordJob(wallet);
    job->setTextData(key);
    start(job, endpoint, context, std::move(done));
}

} // namespace assayer::services
