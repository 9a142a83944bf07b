#include "host/worker.h"

#include "os/signals.h"

#include <stdlib.h>

void job_destroy(Job *job) {
    request_release(&job->request);
    free(job->memory);
    free(job);
}

void queue_push(JobQueue *queue, Job *job) {
    job->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

Job *queue_pop(JobQueue *queue) {
    Job *job = queue->first;
    if (job)
        queue->first = job->next;
    return job;
}

void worker_init(Worker *worker, void (*deliver)(Job *job, void *context), void *context) {
    *worker = (Worker){.deliver = deliver, .context = context};
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
}

static Job *wait_for_job(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    while (!worker->waiting.first && !worker->finishing)
        pthread_cond_wait(&worker->changed, &worker->mutex);
    Job *job = queue_pop(&worker->waiting);
    pthread_mutex_unlock(&worker->mutex);
    return job;
}

static void do_job(Worker *worker, Job *job) {
    job->serve(job, job->context);
    worker->deliver(job, worker->context);
}

static void *work(void *worker) {
    for (Job *job; (job = wait_for_job(worker));)
        do_job(worker, job);
    return NULL;
}

void worker_add(Worker *worker, Job *job) {
    worker->running = worker->running || signals_start_deaf_thread(&worker->thread, work, worker);
    if (!worker->running) {
        do_job(worker, job); // a late tick is better than a lost game
        return;
    }
    pthread_mutex_lock(&worker->mutex);
    queue_push(&worker->waiting, job);
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
}

void worker_finish(Worker *worker) {
    if (!worker->running)
        return;
    pthread_mutex_lock(&worker->mutex);
    worker->finishing = true;
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    worker->running = worker->finishing = false;
}

void worker_release(Worker *worker) {
    worker_finish(worker);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
}
