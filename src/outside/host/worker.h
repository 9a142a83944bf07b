// A thread that does jobs in order. It starts with its first job, and sleeps between them.
#pragma once

#include "app/request.h"

#include <pthread.h>

typedef struct Job Job;

// A request on its way to becoming a reply. The job owns `memory`, into which the reply points.
struct Job {
    Request request;
    Reply reply;
    void *memory;
    void (*serve)(Job *job, void *context);
    void *context;
    Job *next;
};

void job_destroy(Job *job);

// Start from {0}.
typedef struct {
    Job *first, *last;
} JobQueue;

void queue_push(JobQueue *queue, Job *job);

// NULL if it is empty.
Job *queue_pop(JobQueue *queue);

typedef struct {
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    JobQueue waiting;
    bool running, finishing;
    void (*deliver)(Job *job, void *context); // called on the thread, and takes the job
    void *context;
} Worker;

void worker_init(Worker *worker, void (*deliver)(Job *job, void *context), void *context);
void worker_add(Worker *worker, Job *job);

// Returns once every job has been delivered. More may be added afterwards.
void worker_finish(Worker *worker);

void worker_release(Worker *worker);
