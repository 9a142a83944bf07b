// How other devices on the same network can reach this machine.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LOCAL_ADDRESS_SIZE = 16 };

// Whether it is an IPv4 or IPv6 address, in numbers.
bool is_network_address(const char *text);

// The rest is for hosting, which Windows lacks.

// The likeliest of its IPv4 addresses, or 127.0.0.1 if it has no other. Nothing is sent.
void local_network_address(char out[LOCAL_ADDRESS_SIZE]);

// How likely an interface with an address, in host order, is to face a home or an office.
int local_network_rank(const char *name, uint32_t address);
