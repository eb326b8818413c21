// The network of a firmware without Wi-Fi: there is never a room, so games play offline.

#include "drivers.h"
#include "interface.h"

const char *network_room(void) { return NULL; }
void network_open(void) {}
void port_send_datagram(const uint8_t *data, uint32_t length) {}
int32_t port_receive_datagram(uint8_t *target) { return NO_DATAGRAM; }
