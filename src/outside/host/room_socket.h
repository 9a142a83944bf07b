// A room's WebSocket, which one run of snake-net holds. See net/relay.h for the other end.
#pragma once

#include "host/worker.h"

typedef struct RoomSocket RoomSocket;

// Starts to connect. Its jobs are delivered as by worker_init(). NULL on failure.
RoomSocket *room_socket_open(const char *url, void (*deliver)(Job *job, void *context),
                             void *context, Error *error);

// Takes the job of a REQUEST_CONNECT or a REQUEST_RECEIVE, and delivers it when there is news.
void room_socket_await(RoomSocket *socket, Job *job);

// Never blocks. A socket that is too far behind is dropped.
void room_socket_send(RoomSocket *socket, const char *lines);

// A Job's `serve`, with the socket as its context, which it frees. It may wait for a moment.
void serve_socket_closing(Job *job, void *socket);
