// Datagrams over UDP. The socket is connected, so only the server's get through.

#include "interface.h"
#include "port.h"
#include "report.h"
#include "virtual.h"
#include <netdb.h>
#include <string.h>
#include <sys/socket.h>

static int server = -1;

void network_open(void) {
  struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM}, *address;
  if (strchr(option("host"), ':'))
    hints.ai_family = AF_INET6;
  int error = getaddrinfo(option("host"), option("port"), &hints, &address);
  if (error)
    report_error("It cannot find the server %s: %s", option("host"), gai_strerror(error));
  server = socket(address->ai_family, address->ai_socktype, address->ai_protocol);
  if (server < 0 || connect(server, address->ai_addr, address->ai_addrlen) != 0)
    report_error("It cannot reach the server %s", option("host"));
  freeaddrinfo(address);
}

void port_send_datagram(const uint8_t *data, uint32_t length) {
  send(server, data, length, MSG_DONTWAIT);
}

int32_t port_receive_datagram(uint8_t *target) {
  uint8_t datagram[MAX_DATAGRAM_BYTES + 1];
  ssize_t length;
  do
    length = recv(server, datagram, sizeof datagram, MSG_DONTWAIT);
  while (length > MAX_DATAGRAM_BYTES);
  if (length < 0)
    return NO_DATAGRAM;
  memcpy(target, datagram, length);
  return length;
}
